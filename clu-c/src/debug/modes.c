/* ---- What CLU_DEBUG asks for ---- */

enum { CLU_DEBUG_GUARD = 1 << 0, CLU_DEBUG_TRACE = 1 << 1, CLU_DEBUG_PROFILE = 1 << 2 };

/* Writes a line to the standard error in one piece, and frees the text. */
static void clu_say(clu_text *text) {
    fprintf(stderr, "clu: %s\n", clu_str(text));
    fflush(stderr);
    clu_text_free(text);
}

static int clu_debug_mode(const char *word, size_t size) {
    static const char *const names[] = {"guard", "trace", "profile"};
    for (size_t n = 0; n < CLU_COUNT(names); n++) {
        size_t same = 0;
        while (same < size && clu_lower(word[same]) == names[n][same]) same++;
        if (same == size && !names[n][same]) return 1 << n;
    }
    clu_text text = CLU_EMPTY_TEXT;
    clu_append_format(&text, "CLU_DEBUG has no `%.*s`: it is a list of guard, trace and profile",
                      (int)size, word);
    clu_say(&text);
    return 0;
}

/* The variable is read once. */
static int clu_debug_modes(void) {
    static clu_mutex lock = CLU_MUTEX_INITIALIZER;
    static int is_read, modes;
    clu_lock(&lock);
    for (const char *list = is_read ? NULL : clu_variable("CLU_DEBUG"); list && *list;) {
        const size_t size = strcspn(list, ", \t\r\n");
        if (size) modes |= clu_debug_mode(list, size);
        list += size ? size : 1;
    }
    is_read = 1;
    clu_unlock(&lock);
    return modes;
}
