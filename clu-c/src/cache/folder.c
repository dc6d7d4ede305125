/* ---- The cache as a folder of files, which processes share without a lock ----
 * An entry appears by a rename, so it is whole or absent. Nothing is synced to disk: what a power
 * failure tears fails its checksum. An entry's modification time is the time of its last use. */

enum {
    CLU_ENTRY_NAME_LENGTH = 40,
    CLU_OWN_NAME_SIZE = 80,
    CLU_ABANDONED_AFTER_SECONDS = 600 /* a temporary file of this age has lost its writer */
};

typedef struct {
    char folder[CLU_PATH_SIZE];
    uint64_t limit;
} clu_cache;

typedef struct {
    char name[CLU_OWN_NAME_SIZE];
    clu_file_status status;
} clu_own_file;

typedef struct {
    const clu_cache *cache;
    clu_text files; /* of clu_own_file */
    uint64_t total;
} clu_cache_listing;

static void clu_name_entry(char *name, uint64_t build_hash, uint64_t target_hash) {
    snprintf(name, CLU_OWN_NAME_SIZE, "%016llx-%016llx.clubin", (unsigned long long)build_hash,
             (unsigned long long)target_hash);
}

/* Whether it names an entry or a temporary file. Any other file is never counted or removed. */
static int clu_is_own_name(const char *name) {
    const char *const digits = "0123456789abcdef";
    size_t length = strlen(name);
    if (length >= CLU_OWN_NAME_SIZE || strspn(name, digits) != 16 || name[16] != '-' ||
        strspn(name + 17, digits) != 16 || strncmp(name + 33, ".clubin", 7) != 0)
        return 0;
    return length == CLU_ENTRY_NAME_LENGTH ||
           (name[CLU_ENTRY_NAME_LENGTH] == '.' && strcmp(name + length - 4, ".tmp") == 0);
}

/* Whether the file was there, and is gone. */
static int clu_cache_remove(const clu_cache *cache, const char *name) {
    char path[CLU_PATH_SIZE];
    return clu_join_path(path, cache->folder, name) && clu_remove_file(path);
}

static void clu_list_own_file(void *state, const char *name) {
    clu_cache_listing *listing = (clu_cache_listing *)state;
    char path[CLU_PATH_SIZE];
    clu_own_file file;
    memset(&file, 0, sizeof file);
    if (!clu_is_own_name(name) || !clu_join_path(path, listing->cache->folder, name) ||
        !clu_file_stat(path, &file.status) || !file.status.is_file)
        return;
    if (name[CLU_ENTRY_NAME_LENGTH] &&
        (double)time(NULL) - file.status.modified > (double)CLU_ABANDONED_AFTER_SECONDS &&
        clu_remove_file(path))
        return;
    memcpy(file.name, name, strlen(name));
    clu_append_bytes(&listing->files, &file, sizeof file);
    listing->total += file.status.size;
}

static int clu_compare_last_use(const void *first, const void *second) {
    double a = ((const clu_own_file *)first)->status.modified;
    double b = ((const clu_own_file *)second)->status.modified;
    return (a > b) - (a < b);
}

/* Removes abandoned files, then the least recently used until the rest fits. */
static void clu_cache_trim(const clu_cache *cache, const char *newest) {
    clu_cache_listing listing = {NULL, CLU_EMPTY_TEXT, 0};
    clu_own_file *files;
    size_t count;
    listing.cache = cache;
    clu_list_folder(cache->folder, clu_list_own_file, &listing);
    files = (clu_own_file *)(void *)listing.files.bytes;
    count = listing.files.size / sizeof *files;
    if (count > 0) qsort(files, count, sizeof *files, clu_compare_last_use);
    for (size_t i = 0; i < count && listing.total > cache->limit; i++) {
        if (strcmp(files[i].name, newest) == 0) continue;
        /* If this fails, another process that trims has most likely been quicker. */
        clu_cache_remove(cache, files[i].name);
        listing.total -= files[i].status.size;
    }
    free(files);
}

/* Whether the folder is there in the end. If not, errno tells why. */
static int clu_make_private_folders(const char *folder, clu_file_status *status) {
    char path[CLU_PATH_SIZE];
    int error;
    memcpy(path, folder, strlen(folder) + 1);
    for (char *at = path + 1; *at; at++) {
        char separator = *at;
#ifdef _WIN32
        if (separator == '\\') separator = '/';
#endif
        if (separator != '/') continue;
        *at = '\0';
        clu_make_private_folder(path);
        *at = separator;
    }
    error = clu_make_private_folder(path) ? 0 : errno;
    if (clu_file_stat(path, status)) return 1;
    errno = error;
    return 0;
}

/* Puts an entry in place and makes room for it. Gives NULL, or why it could not. */
static const char *clu_cache_write(const clu_cache *cache, const char *name,
                                   const char *bytes, size_t size) {
    char entry[CLU_PATH_SIZE], temporary[CLU_PATH_SIZE], temporary_name[CLU_OWN_NAME_SIZE];
    clu_file_status folder;
    int written = 0, error;
    if (size > cache->limit || size > clu_largest_file()) return "the entry is over the size limit";
    if (!clu_join_path(entry, cache->folder, name) ||
        !clu_make_private_folders(cache->folder, &folder))
        return strerror(errno);
    if (!folder.is_trusted) return "other users can write to it";

    /* Threads, and processes in different containers, may have the same process id. */
    errno = EEXIST;
    for (int attempt = 0; attempt < 100 && !written && errno == EEXIST; attempt++) {
        snprintf(temporary_name, sizeof temporary_name, "%.40s.%lu-%d.tmp", name, clu_process_id(),
                 attempt);
        written = clu_join_path(temporary, cache->folder, temporary_name) &&
                  clu_write_private_file(temporary, bytes, size);
    }
    error = written && clu_replace_file(temporary, entry) ? 0 : errno;
    if (written && error) clu_remove_file(temporary);
    clu_cache_trim(cache, name);
    return error ? strerror(error) : NULL;
}
