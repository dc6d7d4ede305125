/* ---- Writing a .clubin file with one binary ---- */

static size_t clu_begin_record(clu_text *out, unsigned tag) {
    clu_write_number(out, tag, 4);
    return clu_begin_block(out);
}

static void clu_write_program_record(clu_text *out, const clu_program_info *info,
                                     const clu_build_key *key) {
    size_t record = clu_begin_record(out, CLU_PROGRAM_RECORD);
    clu_write_string(out, info->name);
    clu_write_string(out, info->standard);
    clu_write_string(out, key->options);
    clu_write_number(out, key->source_size, 8);
    clu_write_number(out, key->source_hash, 8);
    clu_end_block(out, record);
}

/* This record ends the index, so the binary's offset is where it ends. */
static void clu_write_binary_record(clu_text *out, const clu_binary *binary,
                                    cl_uint kernel_count) {
    size_t record = clu_begin_record(out, CLU_BINARY_RECORD), offset_field;
    for (int i = 0; i < CLU_TARGET_FIELDS; i++) clu_write_string(out, binary->target[i]);
    offset_field = out->size;
    clu_write_number(out, 0, 8);
    clu_write_number(out, binary->size, 8);
    clu_write_number(out, binary->checksum, 8);
    clu_write_string(out, binary->options);
    clu_write_string(out, binary->log);
    clu_write_number(out, kernel_count, 4);
    for (cl_uint i = 0; i < kernel_count; i++) {
        size_t block = clu_begin_block(out);
        clu_write_number(out, (uint64_t)(binary->verdicts[i].outcome - CLU_USABLE), 1);
        clu_write_string(out, binary->verdicts[i].message);
        clu_end_block(out, block);
    }
    clu_end_block(out, record);
    if (!out->failed) clu_store(out->bytes + offset_field, out->size, 8);
}

/* Fills an empty text. */
static void clu_write_clubin(clu_text *out, const clu_program_info *info,
                             const clu_build_key *key, const clu_binary *binary,
                             const void *binary_bytes) {
    const char header[CLU_HEADER_SIZE] = CLU_CLUBIN_MAGIC;
    size_t index_size;
    clu_append_bytes(out, header, sizeof header);
    clu_write_program_record(out, info, key);
    for (cl_uint i = 0; i < info->kernel_count; i++) {
        size_t record = clu_begin_record(out, CLU_KERNEL_RECORD);
        clu_write_kernel_record(out, &info->kernels[i]);
        clu_end_block(out, record);
    }
    clu_write_binary_record(out, binary, info->kernel_count);
    index_size = out->size - CLU_HEADER_SIZE;
    clu_append_bytes(out, binary_bytes, binary->size);
    if (out->failed) return;
    clu_store(out->bytes + 8, CLU_CLUBIN_VERSION, 4);
    clu_store(out->bytes + 12, info->kernel_count, 4);
    clu_store(out->bytes + 16, out->size, 8);
    clu_store(out->bytes + 24, index_size, 8);
    clu_store(out->bytes + 32, key->hash, 8);
    clu_store(out->bytes + 40, clu_hash(0, out->bytes + CLU_HEADER_SIZE, index_size), 8);
    clu_store(out->bytes + 48, clu_hash(0, out->bytes, 48), 8);
}
