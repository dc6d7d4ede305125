/* ---- .clubin files on disk ---- */

/* A .clubin that the user offers: a file, or else bytes. */
typedef struct {
    const char *name; /* For messages. */
    const char *path;
    const unsigned char *bytes;
    size_t size;
} clu_offer;

static int clu_unreadable(clu_refusal *refusal, const char *cause) {
    return clu_refuse(refusal, CLU_FALLBACK_UNREADABLE, "it cannot be read: %s", cause);
}

/* Opens a regular file, or gives NULL: a FIFO would block, and a device may never end. */
static FILE *clu_open_regular(const char *path, uint64_t *size, clu_refusal *refusal) {
    clu_file_status status;
    errno = ENOENT;
    int exists = clu_file_stat(path, &status);
    FILE *file = exists && status.is_file ? clu_open_file(path) : NULL;
    if (!file)
        clu_unreadable(refusal,
                       exists && !status.is_file ? "it is not a regular file" : strerror(errno));
    *size = file ? status.size : 0;
    return file;
}

/* Reads on until `bytes` holds `wanted` of them or the file ends. */
static int clu_read_up_to(clu_text *bytes, FILE *file, uint64_t wanted, clu_refusal *refusal) {
    size_t count = (size_t)wanted - bytes->size;
    char *room = (size_t)wanted == wanted ? clu_text_reserve(bytes, count) : NULL;
    if (!room) return clu_unreadable(refusal, strerror(ENOMEM));
    clu_text_commit(bytes, fread(room, 1, count, file));
    return ferror(file) ? clu_unreadable(refusal, strerror(errno)) : 1;
}

static const unsigned char *clu_bytes_of(const clu_text *text) {
    return (const unsigned char *)clu_str(text);
}

/* Fills an empty text with a whole file. A cache entry `must_be_private`. */
static int clu_load_whole(clu_text *bytes, const char *path, int must_be_private,
                          clu_refusal *refusal) {
    uint64_t size;
    FILE *file = clu_open_regular(path, &size, refusal);
    if (!file) return 0;
    int is_read = must_be_private && !clu_stream_is_trusted(file)
                      ? clu_unreadable(refusal, "other users can write to it")
                      : clu_read_up_to(bytes, file, size, refusal);
    fclose(file);
    return is_read;
}

/* Fills a zeroed `clubin` from a file, up to where its binaries begin. */
static int clu_load_index(clu_clubin *clubin, const char *path, clu_refusal *refusal) {
    clu_text *bytes = &clubin->file;
    uint64_t size;
    size_t end = 0;
    FILE *file = clu_open_regular(path, &size, refusal);
    if (!file) return 0;
    if (clu_read_up_to(bytes, file, CLU_HEADER_SIZE, refusal)) {
        if (bytes->size < CLU_HEADER_SIZE) size = bytes->size;
        end = clu_read_header(clu_bytes_of(bytes), size, refusal);
    }
    int is_read = end && clu_read_up_to(bytes, file, end, refusal);
    fclose(file);
    if (is_read && bytes->size < end) return clu_damaged(refusal, "it shrank while it was read");
    return is_read && clu_read_index(clu_bytes_of(bytes), (size_t)size, clubin, refusal);
}

const clu_program_info *CLU_API_CALL cluReadClubinInfo(const char *path, cl_int *errcode_ret) {
    clu_refusal refusal = CLU_NO_REFUSAL;
    clu_clubin *clubin = (clu_clubin *)calloc(1, sizeof *clubin);
    cl_int status = CL_SUCCESS;
    if (!clubin)
        status = clu_out_of_memory();
    else if (!path)
        status = clu_fail(CL_INVALID_VALUE, "the path is NULL");
    else if (!clu_load_index(clubin, path, &refusal))
        status = clu_fail(CL_INVALID_BINARY, "%s: %s", path, clu_str(&refusal.reason));
    clu_text_free(&refusal.reason);
    clu_report(errcode_ret, status);
    if (status == CL_SUCCESS) return &clubin->info;
    if (clubin) cluReleaseClubinInfo(&clubin->info);
    return NULL;
}

void CLU_API_CALL cluReleaseClubinInfo(const clu_program_info *info) {
    clu_clubin *clubin = (clu_clubin *)(void *)info;
    if (clubin) clu_free_clubin(clubin);
    free(clubin);
}
