/* ---- Paths and files, as far as every system treats them alike ---- */

#include <time.h>

typedef struct {
    int is_file, is_own;
    /* Only this user and root can have written it. A binary is code that will be run. */
    int is_trusted;
    uint64_t size;
    double modified; /* seconds since 1970 */
} clu_file_status;

typedef void (*clu_file_visitor)(void *state, const char *name);

/* Whether it fits into CLU_PATH_SIZE bytes. */
static int clu_join_path(char *path, const char *folder, const char *name) {
    int length = snprintf(path, CLU_PATH_SIZE, "%s/%s", folder, name);
    if (length >= 0 && length < CLU_PATH_SIZE) return 1;
    errno = ENAMETOOLONG;
    return 0;
}

static int clu_is_absolute(const char *path) {
#ifdef _WIN32
    return path[0] == '\\' || (path[0] && path[1] == ':');
#else
    return path[0] == '/';
#endif
}
