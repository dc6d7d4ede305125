/* Preloaded, it makes the cache's temporary files fail as PROBE_FAULT says, for root too:
 * "read-only", "full" after half of the bytes, or "killed" after half of the bytes. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int temporary = -1;

static int is_fault(const char *name) { return strcmp(getenv("PROBE_FAULT"), name) == 0; }

static int open_file(const char *path, int flags, va_list rest) {
    int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
    int is_temporary = strstr(path, ".clubin.") && flags & O_CREAT;
    if (is_temporary && is_fault("read-only")) {
        errno = EROFS;
        return -1;
    }
    int file = (int)syscall(SYS_openat, AT_FDCWD, path, flags, mode);
    if (is_temporary) temporary = file;
    return file;
}

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int file = open_file(path, flags, rest);
    va_end(rest);
    return file;
}

int open64(const char *path, int flags, ...) __attribute__((alias("open")));

ssize_t write(int file, const void *bytes, size_t size) {
    if (file != temporary) return syscall(SYS_write, file, bytes, size);
    syscall(SYS_write, file, bytes, size / 2);
    if (is_fault("killed")) raise(SIGKILL);
    temporary = -1;
    errno = ENOSPC;
    return -1;
}
