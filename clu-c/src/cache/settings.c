/* ---- What the environment says about the cache. The Rust runtime has the same rules ----
 * Each function gives NULL, or the reason to do without. */

static const char *clu_cache_variable(const char *name) {
    const char *value = clu_variable(name);
    return value && *value ? value : NULL;
}

/* Fills CLU_PATH_SIZE bytes with the cache folder, which need not exist yet. */
static const char *clu_find_cache_folder(char *folder) {
    const char *const too_long = "the path of the cache is too long";
    const char *chosen = clu_cache_variable("CLU_CACHE_DIR");
    if (chosen) {
        if (strcmp(chosen, "off") == 0) return "the cache is off: CLU_CACHE_DIR is `off`";
        if (strlen(chosen) >= CLU_PATH_SIZE) return too_long;
        memcpy(folder, chosen, strlen(chosen) + 1);
        return NULL;
    }
    clu_file_status status;
#if defined(_WIN32)
    const char *caches = NULL, *home = clu_cache_variable("LOCALAPPDATA"), *below = "clu\\cache";
#elif defined(__APPLE__)
    const char *caches = NULL, *home = clu_cache_variable("HOME"), *below = "Library/Caches/clu";
#else
    const char *caches = clu_cache_variable("XDG_CACHE_HOME");
    const char *home = clu_cache_variable("HOME"), *below = ".cache/clu";
#endif
    if (caches && clu_is_absolute(caches))
        return clu_join_path(folder, caches, "clu") ? NULL : too_long;
    /* Under sudo the variable may name another user's home, where root must leave nothing. */
    if (!home || !clu_is_absolute(home) || !clu_file_stat(home, &status) || !status.is_own)
        return "there is no home folder for a cache: set CLU_CACHE_DIR";
    return clu_join_path(folder, home, below) ? NULL : too_long;
}

static const char *clu_find_cache_limit(uint64_t *limit) {
    const char *const invalid = "CLU_CACHE_SIZE is not a size such as 500M or 2G";
    const char *text = clu_cache_variable("CLU_CACHE_SIZE"), *const units = "KkMmGg", *unit;
    unsigned long long number;
    char *end;
    int shift = 0;
    *limit = (uint64_t)256 << 20;
    if (!text) return NULL;
    errno = 0;
    number = strtoull(text, &end, 10);
    if (!clu_is_digit(*text) || errno) return invalid;
    if (*end) {
        unit = strchr(units, *end);
        if (!unit || end[1]) return invalid;
        shift = 10 * (1 + (int)(unit - units) / 2);
    }
    if (number > UINT64_MAX >> shift) return invalid;
    *limit = (uint64_t)number << shift;
    return NULL;
}

/* PoCL takes seconds to hand over a binary, and Oclgrind needs the source to quote it in its
 * reports: both get an entry only on request. An entry that had to be removed counts as one. */
static const char *clu_reason_not_to_save(const char *platform, int replaces_entry) {
    const char *mode = clu_cache_variable("CLU_CACHE_SAVE");
    if (mode && strcmp(mode, "always") == 0) return NULL;
    if (mode && strcmp(mode, "never") == 0) return "CLU_CACHE_SAVE is `never`";
    if (mode && strcmp(mode, "auto") != 0) return "CLU_CACHE_SAVE is not auto, always or never";
    if (replaces_entry) return NULL;
    if (clu_platform_quirks(platform) & CLU_QUIRK_SAVED_ON_REQUEST)
        return "this driver's binaries are saved only on request, as by `clu compile`";
    return NULL;
}

/* Some options make a compiler read files, whose contents no key covers. */
static const char *clu_reason_not_to_cache(const char *options) {
    static const char *const starts[] = {"-I", "-i", "--i", "--pre-include", "@"};
    for (const char *word = options; *word; word += strcspn(word, " \t\n\f\r")) {
        word += strspn(word, " \t\n\f\r\"'");
        for (size_t i = 0; i < CLU_COUNT(starts); i++)
            if (clu_after(word, starts[i]))
                return "the driver options name files, whose changes a cache would miss";
    }
    return NULL;
}
