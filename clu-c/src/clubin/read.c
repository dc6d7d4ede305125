/* ---- Reading a .clubin file. No field is believed before the checksum over it holds ---- */

#define CLU_CLUBIN_MAGIC "\211CLUBIN\n"
enum { CLU_CLUBIN_VERSION = 1, CLU_HEADER_SIZE = 56 };
enum { CLU_PROGRAM_RECORD = 1, CLU_KERNEL_RECORD = 2, CLU_BINARY_RECORD = 3, CLU_NESTED_RECORD = 4 };
enum { CLU_SMALLEST_VERDICT = 10 };

/* A binary is given only to a device for which all of these are the same. */
enum {
    CLU_TARGET_PLATFORM,
    CLU_TARGET_PLATFORM_VERSION,
    CLU_TARGET_DEVICE,
    CLU_TARGET_DEVICE_VERSION,
    CLU_TARGET_DRIVER_VERSION,
    CLU_TARGET_SETTINGS,
    CLU_TARGET_FIELDS
};

typedef struct {
    clu_fallback kind;
    clu_text reason;
} clu_refusal;

#define CLU_NO_REFUSAL {CLU_FALLBACK_NONE, CLU_EMPTY_TEXT}

typedef struct {
    clu_outcome outcome;
    const char *message;
} clu_stored_verdict;

/* One device's binary, with what a driver cannot tell from it. */
typedef struct {
    const char *target[CLU_TARGET_FIELDS];
    size_t offset, size;
    uint64_t checksum;
    const char *options, *log;
    clu_stored_verdict *verdicts;
} clu_binary;

/* What went into a build, apart from the device. */
typedef struct {
    const char *options;
    uint64_t source_size, source_hash;
    uint64_t hash; /* of the source and the options together */
} clu_build_key;

/* A whole file inside another, for another build of the same program. */
typedef struct {
    uint64_t hash;
    size_t offset, size;
} clu_nested;

/* Its strings point into the bytes that it was read from. */
typedef struct {
    clu_program_info info; /* first, since users are handed its address */
    clu_build_key key;
    clu_binary *binaries;
    size_t binary_count;
    clu_text nested; /* An array of clu_nested. */
    clu_text file;   /* Empty if those bytes are the user's. */
} clu_clubin;

/* Gives 0, for the caller to return. */
CLU_PRINTF(3, 4)
static int clu_refuse(clu_refusal *refusal, clu_fallback kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    refusal->kind = kind;
    clu_append_list(&refusal->reason, format, arguments);
    va_end(arguments);
    return 0;
}

static int clu_damaged(clu_refusal *refusal, const char *symptom) {
    return clu_refuse(refusal, CLU_FALLBACK_DAMAGED, "it is damaged: %s", symptom);
}

/* Checks the header of a file of `size` bytes, and gives where its index ends; 0 if refused. */
static size_t clu_read_header(const unsigned char *start, uint64_t size, clu_refusal *refusal) {
    uint64_t index_size;
    if (size > 0 && memcmp(start, CLU_CLUBIN_MAGIC, size < 8 ? (size_t)size : 8) != 0)
        return (size_t)clu_refuse(refusal, CLU_FALLBACK_FOREIGN, "it is not a .clubin file");
    if (size < CLU_HEADER_SIZE) return (size_t)clu_damaged(refusal, "it ends inside its header");
    index_size = clu_load_u64(start + 24);
    if (clu_hash(0, start, 48) != clu_load_u64(start + 48))
        clu_damaged(refusal, "its header fails the checksum");
    else if (clu_load_u32(start + 8) != CLU_CLUBIN_VERSION)
        clu_refuse(refusal, CLU_FALLBACK_VERSION,
                   "it has format version %lu, and this release reads %d",
                   (unsigned long)clu_load_u32(start + 8), CLU_CLUBIN_VERSION);
    else if (clu_load_u64(start + 16) != size)
        clu_refuse(refusal, CLU_FALLBACK_DAMAGED, "it is damaged: it has %llu bytes instead of %llu",
                   (unsigned long long)size, (unsigned long long)clu_load_u64(start + 16));
    else if (index_size > size - CLU_HEADER_SIZE || (size_t)size != size)
        clu_damaged(refusal, "a record is malformed");
    else
        return CLU_HEADER_SIZE + (size_t)index_size;
    return 0;
}

static void clu_read_binary_record(clu_reader in, cl_uint kernel_count, clu_binary *binary) {
    cl_uint count;
    for (int i = 0; i < CLU_TARGET_FIELDS; i++) binary->target[i] = clu_read_string(&in);
    binary->offset = clu_read_size(&in);
    binary->size = clu_read_size(&in);
    binary->checksum = clu_read_u64(&in);
    binary->options = clu_read_string(&in);
    binary->log = clu_read_string(&in);
    count = clu_read_u32(&in);
    if (count != kernel_count) *in.failed = 1;
    binary->verdicts = (clu_stored_verdict *)clu_room_for(&in, &count, CLU_SMALLEST_VERDICT,
                                                          sizeof *binary->verdicts);
    for (cl_uint i = 0; i < count; i++) {
        clu_reader verdict = clu_read_block(&in);
        binary->verdicts[i].outcome = (clu_outcome)(CLU_USABLE + clu_read_u8(&verdict, 2));
        binary->verdicts[i].message = clu_read_string(&verdict);
    }
}

static void clu_read_program_record(clu_reader in, clu_clubin *clubin) {
    clubin->info.name = clu_read_string(&in);
    clubin->info.standard = clu_read_string(&in);
    clubin->info.options = clubin->key.options = clu_read_string(&in);
    clubin->key.source_size = clu_read_u64(&in);
    clubin->key.source_hash = clu_read_u64(&in);
}

static void clu_read_records(clu_reader in, cl_uint kernel_count, clu_clubin *clubin) {
    clu_text binaries = CLU_EMPTY_TEXT;
    clu_kernel_info *kernels =
        (clu_kernel_info *)clu_room_for(&in, &kernel_count, CLU_SMALLEST_KERNEL, sizeof *kernels);
    clubin->info.kernels = kernels;
    if (clu_read_u32(&in) != CLU_PROGRAM_RECORD) *in.failed = 1;
    clu_read_program_record(clu_read_block(&in), clubin);
    while (in.left > 0 && !*in.failed) {
        uint32_t tag = clu_read_u32(&in);
        clu_reader fields = clu_read_block(&in);
        if (tag == CLU_KERNEL_RECORD) {
            if (clubin->info.kernel_count == kernel_count) *in.failed = 1;
            else clu_read_kernel_record(fields, &kernels[clubin->info.kernel_count++]);
        } else if (tag == CLU_BINARY_RECORD) {
            clu_binary binary;
            clu_read_binary_record(fields, kernel_count, &binary);
            clu_append_bytes(&binaries, &binary, sizeof binary);
            if (binaries.failed) free(binary.verdicts);
            *in.failed |= binaries.failed;
        } else if (tag == CLU_NESTED_RECORD) {
            clu_nested nested;
            nested.hash = clu_read_u64(&fields);
            nested.offset = clu_read_size(&fields);
            nested.size = clu_read_size(&fields);
            clu_append_bytes(&clubin->nested, &nested, sizeof nested);
            *in.failed |= clubin->nested.failed;
        }
    }
    clubin->binaries = (clu_binary *)(void *)binaries.bytes;
    clubin->binary_count = binaries.size / sizeof(clu_binary);
    if (clubin->info.kernel_count != kernel_count) *in.failed = 1;
}

static void clu_free_clubin(clu_clubin *clubin) {
    for (cl_uint i = 0; i < clubin->info.kernel_count; i++)
        clu_free_kernel_record(&clubin->info.kernels[i]);
    for (size_t i = 0; i < clubin->binary_count; i++) free(clubin->binaries[i].verdicts);
    free((void *)clubin->info.kernels);
    free(clubin->binaries);
    clu_text_free(&clubin->nested);
    clu_text_free(&clubin->file);
    memset(clubin, 0, sizeof *clubin);
}

/* Fills a zeroed `clubin` from a file of `size` bytes, of which the header and the index must be
 * at `start`. The caller frees it either way. */
static int clu_read_index(const unsigned char *start, size_t size, clu_clubin *clubin,
                          clu_refusal *refusal) {
    size_t next_offset = clu_read_header(start, size, refusal);
    int failed = 0;
    clu_reader in;
    if (!next_offset) return 0;
    in.at = start + CLU_HEADER_SIZE;
    in.left = next_offset - CLU_HEADER_SIZE;
    in.failed = &failed;
    if (clu_hash(0, in.at, in.left) != clu_load_u64(start + 40))
        return clu_damaged(refusal, "its index fails the checksum");
    clubin->key.hash = clu_load_u64(start + 32);
    clu_read_records(in, clu_load_u32(start + 12), clubin);
    /* Binaries may not overlap, so that checking them takes one pass over the file. */
    for (size_t i = 0; i < clubin->binary_count && !failed; i++) {
        const clu_binary *binary = &clubin->binaries[i];
        failed = binary->offset < next_offset || binary->offset > size || binary->size == 0 ||
                 binary->size > size - binary->offset;
        next_offset = binary->offset + binary->size;
    }
    const clu_nested *nested = (const clu_nested *)(const void *)clubin->nested.bytes;
    for (size_t i = 0; i < clubin->nested.size / sizeof *nested && !failed; i++) {
        failed = nested[i].offset < next_offset || nested[i].offset > size ||
                 nested[i].size > size - nested[i].offset;
        next_offset = nested[i].offset + nested[i].size;
    }
    return failed ? clu_damaged(refusal, "a record is malformed") : 1;
}

/* As clu_read_index(), for a file that is all in memory, whose binaries it checks too. */
static int clu_read_clubin(const unsigned char *file, size_t size, clu_clubin *clubin,
                           clu_refusal *refusal) {
    if (!clu_read_index(file, size, clubin, refusal)) return 0;
    for (size_t i = 0; i < clubin->binary_count; i++) {
        const clu_binary *binary = &clubin->binaries[i];
        if (clu_hash(0, file + binary->offset, binary->size) != binary->checksum)
            return clu_damaged(refusal, "a binary fails the checksum");
    }
    return 1;
}
