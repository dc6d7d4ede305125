/* ---- Split programs: which part a kernel is built from ----
 *
 * The first line of such a source has its id, the part of each kernel, and after a bar the words
 * that keep a build whole if its options or added source have them.
 */

#define CLU_SPLIT_HEAD "// clu split "
#define CLU_PART_OPTION " -D clu_part="

/* A hash of a source that stays the same when it is split. */
static CLU_INLINE uint64_t clu_source_id(const char *source) {
    const char *id = clu_after(source, CLU_SPLIT_HEAD);
    if (id) return strtoull(id, NULL, 16);
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (; *source; source++) hash = (hash ^ (unsigned char)*source) * UINT64_C(0x100000001b3);
    return hash;
}

static int clu_is_in_name(char c) {
    return clu_is_digit(c) || c == '_' || (clu_lower(c) >= 'a' && clu_lower(c) <= 'z');
}

static int clu_mentions(const char *text, const char *word, size_t size) {
    for (const char *at = text; at && (at = strchr(at, *word)) != NULL; at++) {
        if (strncmp(at, word, size) != 0) continue;
        const int is_inside =
            at > text && clu_is_in_name(at[-1]) && !(at > text + 1 && clu_after(at - 2, "-D"));
        if (!clu_is_in_name(*word) || !(is_inside || clu_is_in_name(at[size]))) return 1;
    }
    return 0;
}

static int clu_build_mentions(const clu_build_params *build, const char *word, size_t size) {
    const char *texts[] = {build->options, clu_variable("CLU_BUILD_OPTIONS"), build->before,
                           build->after};
    for (size_t i = 0; i < CLU_COUNT(texts); i++)
        if (clu_mentions(texts[i], word, size)) return 1;
    for (const char *const *define = build->defines; define && *define; define++)
        if (clu_mentions(*define, word, size)) return 1;
    return 0;
}

/* The part of a kernel, or 0 if it takes the whole program. A NULL `build` is known to allow parts. */
static unsigned long clu_part_number(const clu_program_info *info, cl_uint index,
                                     const clu_build_params *build) {
    if (!info->source_count || !clu_after(info->source[0], CLU_SPLIT_HEAD)) return 0;
    clu_text table = CLU_EMPTY_TEXT;
    for (cl_uint i = 0; i < info->source_count && !strchr(clu_str(&table), '\n'); i++)
        clu_append(&table, info->source[i]);
    unsigned long number = 0;
    const char *at = table.failed ? NULL : strchr(clu_str(&table) + strlen(CLU_SPLIT_HEAD), ' ');
    for (cl_uint i = 0; at && i <= index; i++) at = *at ? clu_read_number(at + 1, &number) : NULL;
    at = at ? strchr(at, '|') : NULL;
    if (!at) number = 0;
    for (size_t size = 0; number && build && at[size + 1] == ' ';) {
        at += size + 1;
        size = strcspn(at + 1, " \n");
        if (size && clu_build_mentions(build, at + 1, size)) number = 0;
    }
    clu_text_free(&table);
    return number;
}
