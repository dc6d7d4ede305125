/* ---- The process's variables, and files by their names ----
 *
 * The runtime's texts are UTF-8. Windows' narrow calls would take them in the user's code page,
 * which lacks most letters, so there every path and variable goes through a wide call.
 */

enum { CLU_PATH_SIZE = 4096 };

#ifdef _WIN32

/* Fills CLU_PATH_SIZE characters, or sets errno. What is not UTF-8 is in the user's code page, as
 * the arguments of main() are. */
static int clu_widen(wchar_t *wide, const char *text) {
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide, CLU_PATH_SIZE)) return 1;
    if (MultiByteToWideChar(CP_ACP, 0, text, -1, wide, CLU_PATH_SIZE)) return 1;
    errno = ENAMETOOLONG;
    return 0;
}

/* The same for a file or folder. Past MAX_PATH, Windows takes only a whole path after `\\?\`. */
static int clu_widen_path(wchar_t *wide, const char *path) {
    enum { LONGEST_PLAIN = MAX_PATH - 13, LONGEST_PREFIX = 8 };
    wchar_t whole[CLU_PATH_SIZE];
    if (!clu_widen(wide, path)) return 0;
    DWORD length = GetFullPathNameW(wide, CLU_PATH_SIZE, whole, NULL);
    if (length <= LONGEST_PLAIN || length >= CLU_PATH_SIZE - LONGEST_PREFIX) return 1;
    const wchar_t *prefix = L"\\\\?\\";
    const wchar_t *rest = whole;
    if (whole[0] == L'\\') {
        if (whole[2] != L'?' && whole[2] != L'.') prefix = L"\\\\?\\UNC\\";
        rest += prefix[4] ? 2 : 4;
    }
    memcpy(wide, prefix, wcslen(prefix) * sizeof *wide);
    memcpy(wide + wcslen(prefix), rest, (wcslen(rest) + 1) * sizeof *wide);
    return 1;
}

static void clu_append_wide(clu_text *text, const wchar_t *wide) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *room = size > 0 ? clu_text_reserve(text, (size_t)size) : NULL;
    if (room && WideCharToMultiByte(CP_UTF8, 0, wide, -1, room, size, NULL, NULL))
        clu_text_commit(text, (size_t)size - 1);
}

/* NULL if it is not set. The value lasts until this thread reads another. */
static const char *clu_variable(const char *name) {
    wchar_t wide_name[CLU_PATH_SIZE];
    DWORD size = clu_widen(wide_name, name) ? GetEnvironmentVariableW(wide_name, NULL, 0) : 0;
    wchar_t *wide = size ? (wchar_t *)calloc(size, sizeof *wide) : NULL;
    if (!wide) return NULL;
    clu_text value = CLU_EMPTY_TEXT;
    if (GetEnvironmentVariableW(wide_name, wide, size) < size) clu_append_wide(&value, wide);
    free(wide);
    return clu_keep(CLU_SLOT_VARIABLE, &value);
}

static FILE *clu_open_file(const char *path) {
    wchar_t wide[CLU_PATH_SIZE];
    return clu_widen_path(wide, path) ? _wfopen(wide, L"rb") : NULL;
}

static int clu_remove_file(const char *path) {
    wchar_t wide[CLU_PATH_SIZE];
    return clu_widen_path(wide, path) && _wremove(wide) == 0;
}

#else

static const char *clu_variable(const char *name) { return getenv(name); }
static FILE *clu_open_file(const char *path) { return fopen(path, "rb"); }
static int clu_remove_file(const char *path) { return remove(path) == 0; }

#endif

/* Adds a file's bytes. Gives 0, or an errno value. */
static int clu_append_file(clu_text *text, const char *path) {
    enum { STEP = 1 << 16 };
    FILE *file = clu_open_file(path);
    if (!file) return errno ? errno : EIO;
    size_t got = STEP;
    for (char *room; got == STEP && (room = clu_text_reserve(text, STEP)) != NULL;) {
        got = fread(room, 1, STEP, file);
        clu_text_commit(text, got);
    }
    int error = text->failed ? ENOMEM : !ferror(file) ? 0 : errno ? errno : EIO;
    fclose(file);
    return error;
}
