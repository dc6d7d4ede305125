/* ---- The smallest parts of the .clubin format: numbers, strings, and blocks with a length ---- */

/* Takes fields off the front of a block; what is left at the end belongs to later releases. After
 * a fault, which the blocks of one file share, fields read as 0 or "". */
typedef struct {
    const unsigned char *at;
    size_t left;
    int *failed;
} clu_reader;

static const unsigned char *clu_read_bytes(clu_reader *in, size_t size) {
    const unsigned char *start = in->at;
    if (*in->failed || size > in->left) {
        *in->failed = 1;
        return NULL;
    }
    in->at += size;
    in->left -= size;
    return start;
}

/* A byte that is at most `largest`. */
static unsigned clu_read_u8(clu_reader *in, unsigned largest) {
    const unsigned char *at = clu_read_bytes(in, 1);
    if (at && *at <= largest) return *at;
    *in->failed = 1;
    return 0;
}

static uint32_t clu_read_u32(clu_reader *in) {
    const unsigned char *at = clu_read_bytes(in, 4);
    return at ? clu_load_u32(at) : 0;
}

static uint64_t clu_read_u64(clu_reader *in) {
    const unsigned char *at = clu_read_bytes(in, 8);
    return at ? clu_load_u64(at) : 0;
}

static size_t clu_read_size(clu_reader *in) {
    uint64_t value = clu_read_u64(in);
    if ((size_t)value != value) *in->failed = 1;
    return (size_t)value;
}

static clu_reader clu_read_block(clu_reader *in) {
    size_t size = clu_read_u32(in);
    clu_reader block = *in;
    block.left = clu_read_bytes(in, size) ? size : 0;
    return block;
}

static const char *clu_read_string(clu_reader *in) {
    clu_reader text = clu_read_block(in);
    if (text.left > 0 && text.at[text.left - 1] == 0) return (const char *)text.at;
    *in->failed = 1;
    return "";
}

/* Zeroed room for `*count` items that each take at least `smallest` bytes of `in`. A false count
 * is a fault and becomes 0, so that memory stays in proportion to the file. */
static void *clu_room_for(clu_reader *in, cl_uint *count, size_t smallest, size_t item_size) {
    void *items = *count <= in->left / smallest ? calloc((size_t)*count + 1, item_size) : NULL;
    if (!items) {
        *in->failed = 1;
        *count = 0;
    }
    return items;
}

static void clu_store(void *at, uint64_t value, size_t width) {
    for (size_t i = 0; i < width; i++) ((unsigned char *)at)[i] = (unsigned char)(value >> 8 * i);
}

static void clu_write_number(clu_text *out, uint64_t value, size_t width) {
    unsigned char bytes[8];
    clu_store(bytes, value, width);
    clu_append_bytes(out, bytes, width);
}

/* Gives what clu_end_block() needs to fill in the length. */
static size_t clu_begin_block(clu_text *out) {
    clu_write_number(out, 0, 4);
    return out->size;
}

static void clu_end_block(clu_text *out, size_t start) {
    if (!out->failed) clu_store(out->bytes + start - 4, out->size - start, 4);
}

static void clu_write_string(clu_text *out, const char *text) {
    size_t size = strlen(text) + 1;
    clu_write_number(out, size, 4);
    clu_append_bytes(out, text, size);
}
