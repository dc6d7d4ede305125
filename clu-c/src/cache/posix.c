/* ---- The cache's view of the file system: Linux, macOS and other POSIX systems ---- */
#ifndef _WIN32

#include <dirent.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static int clu_file_stat(const char *path, clu_file_status *out) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    out->is_file = S_ISREG(status.st_mode);
    out->is_own = status.st_uid == geteuid();
    out->is_trusted = (out->is_own || status.st_uid == 0) && (status.st_mode & 022) == 0;
    out->size = (uint64_t)status.st_size;
    out->modified = (double)status.st_mtime;
#if defined(__linux__)
    out->modified += (double)status.st_mtim.tv_nsec / 1e9;
#elif defined(__APPLE__)
    out->modified += (double)status.st_mtimespec.tv_nsec / 1e9;
#endif
    return 1;
}

/* Asks the open file, since its path may by now lead elsewhere. */
static int clu_stream_is_trusted(FILE *file) {
    struct stat status;
    return fstat(fileno(file), &status) == 0 &&
           (status.st_uid == geteuid() || status.st_uid == 0) && (status.st_mode & 022) == 0;
}

static int clu_make_private_folder(const char *path) { return mkdir(path, 0700) == 0; }

/* Creates a file that must not exist yet. On failure it leaves none, and sets errno. */
static int clu_write_private_file(const char *path, const char *bytes, size_t size) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600), error = 0;
    if (file < 0) return 0;
    for (size_t done = 0; done < size && !error;) {
        ssize_t count = write(file, bytes + done, size - done);
        if (count > 0) done += (size_t)count;
        else if (count == 0) error = EIO;
        else if (errno != EINTR) error = errno;
    }
    if (close(file) != 0 && !error) error = errno;
    if (error) unlink(path);
    errno = error;
    return !error;
}

static int clu_replace_file(const char *from, const char *to) { return rename(from, to) == 0; }

static void clu_touch_file(const char *path) { utimensat(AT_FDCWD, path, NULL, 0); }

static void clu_list_folder(const char *path, clu_file_visitor visit, void *state) {
    DIR *folder = opendir(path);
    struct dirent *item;
    if (!folder) return;
    while ((item = readdir(folder)) != NULL) visit(state, item->d_name);
    closedir(folder);
}

/* The `ulimit -f` of this process, which is killed if it writes past that. */
static uint64_t clu_largest_file(void) {
    struct rlimit limit;
    return getrlimit(RLIMIT_FSIZE, &limit) == 0 ? (uint64_t)limit.rlim_cur : UINT64_MAX;
}

#endif
