/* ---- The memory of the guard's copies, kept since new memory costs more than most kernels ---- */

typedef struct clu_block {
    struct clu_block *next;
    cl_context context;
    cl_mem memory;
    size_t size;
} clu_block;

static clu_block *clu_spare_blocks; /* Under clu_table_lock. */

static void clu_free_block(clu_block *block) {
    if (block->memory) clReleaseMemObject(block->memory);
    clReleaseContext(block->context);
    free(block);
}

/* Takes the smallest spare of `context`, or of any, that has so many bytes; or gives NULL. */
static clu_block *clu_take_spare_block(cl_context context, size_t size) {
    clu_block **best = NULL;
    clu_lock(&clu_table_lock);
    for (clu_block **link = &clu_spare_blocks; *link; link = &(*link)->next)
        if ((!context || (*link)->context == context) && (*link)->size >= size &&
            (!best || (*link)->size < (*best)->size))
            best = link;
    clu_block *block = best ? *best : NULL;
    if (block) *best = block->next;
    clu_unlock(&clu_table_lock);
    return block;
}

/* A spare, or else a new block in the place of another. */
static cl_int clu_take_block(clu_block **block, cl_context context, size_t size) {
    *block = clu_take_spare_block(context, size);
    if (*block) return CL_SUCCESS;
    clu_block *made = clu_take_spare_block(context, 0);
    if (made) clu_free_block(made);
    made = (clu_block *)calloc(1, sizeof *made);
    if (!made) return clu_out_of_memory();
    cl_int status = CL_SUCCESS;
    clRetainContext(context);
    made->context = context;
    made->size = size;
    made->memory = clCreateBuffer(context, CL_MEM_READ_WRITE, size, NULL, &status);
    if (status == CL_SUCCESS) {
        *block = made;
        return status;
    }
    clu_free_block(made);
    clu_fail(status, "the guard cannot allocate %zu bytes for a copy of it", size);
    return status;
}

static void clu_return_block(clu_block *block) {
    clu_lock(&clu_table_lock);
    block->next = clu_spare_blocks;
    clu_spare_blocks = block;
    clu_unlock(&clu_table_lock);
}

/* Those of a context, or of all. */
static void clu_release_blocks(cl_context context) {
    for (clu_block *block; (block = clu_take_spare_block(context, 0)) != NULL;)
        clu_free_block(block);
}
