/* ---- The cache's view of the file system: Windows, where whatever is created under the user's
 * profile inherits access for that user alone ---- */
#ifdef _WIN32

#include <direct.h>

static int clu_file_stat(const char *path, clu_file_status *out) {
    WIN32_FILE_ATTRIBUTE_DATA status;
    uint64_t ticks; /* of 100 ns, since 1601 */
    wchar_t wide[CLU_PATH_SIZE];
    if (!clu_widen_path(wide, path) || !GetFileAttributesExW(wide, GetFileExInfoStandard, &status))
        return 0;
    ticks = (uint64_t)status.ftLastWriteTime.dwHighDateTime << 32 |
            status.ftLastWriteTime.dwLowDateTime;
    out->is_file = !(status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
    out->is_own = out->is_trusted = 1;
    out->size = (uint64_t)status.nFileSizeHigh << 32 | status.nFileSizeLow;
    out->modified = (double)ticks / 1e7 - 11644473600.0;
    return 1;
}

static int clu_stream_is_trusted(FILE *file) { return file != NULL; }

static int clu_make_private_folder(const char *path) {
    wchar_t wide[CLU_PATH_SIZE];
    return clu_widen_path(wide, path) && _wmkdir(wide) == 0;
}

/* Creates a file that must not exist yet. On failure it leaves none, and sets errno. */
static int clu_write_private_file(const char *path, const char *bytes, size_t size) {
    wchar_t wide[CLU_PATH_SIZE];
    if (!clu_widen_path(wide, path)) return 0;
    HANDLE file =
        CreateFileW(wide, GENERIC_WRITE, 0, NULL, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
    DWORD count = 0;
    int written;
    if (file == INVALID_HANDLE_VALUE) {
        errno = GetLastError() == ERROR_FILE_EXISTS ? EEXIST : EACCES;
        return 0;
    }
    written = WriteFile(file, bytes, (DWORD)size, &count, NULL) && count == size;
    CloseHandle(file);
    if (!written) DeleteFileW(wide);
    errno = written ? 0 : ENOSPC;
    return written;
}

static int clu_replace_file(const char *from, const char *to) {
    wchar_t wide_from[CLU_PATH_SIZE], wide_to[CLU_PATH_SIZE];
    if (!clu_widen_path(wide_from, from) || !clu_widen_path(wide_to, to)) return 0;
    int replaced = MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING) != 0;
    errno = replaced ? 0 : EACCES;
    return replaced;
}

static void clu_touch_file(const char *path) {
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    wchar_t wide[CLU_PATH_SIZE];
    if (!clu_widen_path(wide, path)) return;
    HANDLE file = CreateFileW(wide, FILE_WRITE_ATTRIBUTES, sharing, NULL, OPEN_EXISTING, 0, NULL);
    FILETIME now;
    if (file == INVALID_HANDLE_VALUE) return;
    GetSystemTimeAsFileTime(&now);
    SetFileTime(file, NULL, NULL, &now);
    CloseHandle(file);
}

static void clu_list_folder(const char *path, clu_file_visitor visit, void *state) {
    char pattern[CLU_PATH_SIZE];
    wchar_t wide[CLU_PATH_SIZE];
    WIN32_FIND_DATAW item;
    HANDLE search;
    if (!clu_join_path(pattern, path, "*") || !clu_widen_path(wide, pattern)) return;
    search = FindFirstFileW(wide, &item);
    if (search == INVALID_HANDLE_VALUE) return;
    do {
        clu_text name = CLU_EMPTY_TEXT;
        clu_append_wide(&name, item.cFileName);
        visit(state, clu_str(&name));
        clu_text_free(&name);
    } while (FindNextFileW(search, &item));
    FindClose(search);
}

static uint64_t clu_largest_file(void) { return MAXDWORD; }

#endif
