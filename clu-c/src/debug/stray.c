/* ---- Finding the bytes of a guarded copy that a kernel must not have changed ---- */

/* So many bytes of a buffer are compared at a time. */
#define CLU_COMPARED_BYTES ((size_t)1 << 20)

/* The search through one shadow. */
typedef struct {
    const clu_guard *guard;
    const clu_shadow *shadow;
    unsigned char *seen, *expected;
    size_t stray; /* Its place in the shadow, or SIZE_MAX. */
} clu_inspection;

static cl_int clu_fetch_bytes(const clu_guard *guard, cl_mem memory, size_t start, size_t size,
                              void *to) {
    return clu_check(clEnqueueReadBuffer(guard->launch->queue.handle, memory, CL_TRUE, start, size,
                                         to, 0, NULL, NULL),
                     "clEnqueueReadBuffer");
}

/* Notes a byte that is not as expected: the last in the first zone, and elsewhere the first. */
static cl_int clu_compare_stretch(clu_inspection *search, size_t start, size_t size) {
    const unsigned char *seen = search->seen, *expected = search->expected;
    cl_int status =
        clu_fetch_bytes(search->guard, search->shadow->block->memory, start, size, search->seen);
    if (status != CL_SUCCESS || memcmp(seen, expected, size) == 0) return status;
    for (size_t i = 0; i < size; i++)
        if (seen[i] != expected[i] && (!start || search->stray == SIZE_MAX))
            search->stray = start + i;
    return status;
}

static cl_int clu_inspect_zone(clu_inspection *search, size_t start) {
    const clu_shadow *shadow = search->shadow;
    for (size_t i = 0; i < 4; i++) search->expected[i] = shadow->pattern[(start + i) % 4];
    for (size_t done = 4; done < shadow->zone; done += 4)
        memcpy(search->expected + done, search->expected, 4);
    return clu_compare_stretch(search, start, shadow->zone);
}

/* Moves `start` to the first stretch before `end` that no member may write, and gives its end. */
static size_t clu_next_stretch(const clu_inspection *search, size_t *start, size_t end) {
    const clu_guard *guard = search->guard;
    size_t nearest = end;
    for (const clu_member *it = guard->members; it < guard->end;) {
        const int counts = it->shadow == search->shadow && it->is_writable && it->end > *start;
        if (counts && it->start <= *start) {
            *start = it->end;
            nearest = end;
            it = guard->members;
        } else {
            if (counts && it->start < nearest) nearest = it->start;
            it++;
        }
    }
    return nearest;
}

static cl_int clu_inspect_read_only(clu_inspection *search, const clu_member *member) {
    const clu_guard *guard = search->guard;
    const int is_closed =
        (member->span.flags & (CL_MEM_HOST_WRITE_ONLY | CL_MEM_HOST_NO_ACCESS)) != 0;
    const size_t step = is_closed ? CLU_ZONE : CLU_COMPARED_BYTES;
    cl_int status = CL_SUCCESS;
    size_t start = member->start + clu_unchanged_bytes(guard->launch, member);
    while (status == CL_SUCCESS && search->stray == SIZE_MAX) {
        const size_t end = clu_next_stretch(search, &start, member->end);
        if (start >= end) break;
        const size_t size = end - start < step ? end - start : step;
        size_t offset = start - member->start;
        cl_mem original = member->memory;
        if (is_closed) {
            /* The host may not read it, so it goes through a zone, which has been looked at. */
            original = search->shadow->block->memory;
            status = clu_copy_bytes(guard, member->memory, offset, original, 0, size);
            status = clu_end_step(guard->launch, status);
            offset = 0;
        }
        if (status == CL_SUCCESS)
            status = clu_fetch_bytes(guard, original, offset, size, search->expected);
        if (status == CL_SUCCESS) status = clu_compare_stretch(search, start, size);
        start += size;
    }
    return status;
}

static size_t clu_distance(const clu_member *member, size_t place) {
    if (place < member->start) return member->start - place;
    return place < member->end ? 0 : place - member->end + 1;
}

/* Blames the nearest member that the kernel may write, or else the nearest. */
static cl_int clu_blame_stray(const clu_guard *guard, const clu_member *first, size_t place) {
    const clu_member *member = first, *other = NULL;
    for (const clu_member *it = first; it < guard->end; it++) {
        const int is_nearer = clu_distance(it, place) < clu_distance(member, place);
        if (it->shadow == first->shadow &&
            (it->is_writable == member->is_writable ? is_nearer : it->is_writable))
            member = it;
    }
    for (const clu_member *it = first; it < guard->end && !other; it++)
        if (it->shadow == first->shadow && it != member) other = it;

    const size_t size = member->parameter->size ? member->parameter->size : 1;
    const int is_before = place < member->start, is_outside = clu_distance(member, place) != 0;
    const size_t bytes = is_before ? member->start - place + size - 1 : place - member->start;
    clu_text text = CLU_EMPTY_TEXT;
    clu_append_parameter(&text, guard->launch->info, member->index);
    clu_append_format(&text, "it writes %s %s%zu, but the ",
                      member->parameter->size ? "element" : "byte", is_before ? "-" : "",
                      bytes / size);
    if (is_outside)
        clu_append_format(&text, "buffer has %zu", member->span.size / size);
    else if (clu_is_written(member->parameter))
        clu_append(&text, "buffer is CL_MEM_READ_ONLY");
    else
        clu_append(&text, "parameter is const");
    if (other)
        clu_append_format(&text, "; the write may be through `%s`, which shares its memory",
                          other->parameter->name);
    clu_keep(CLU_SLOT_ERROR, &text);
    return is_outside ? CL_INVALID_BUFFER_SIZE : CL_INVALID_ARG_VALUE;
}

static cl_int clu_inspect_shadow(const clu_guard *guard, const clu_member *first) {
    const clu_shadow *shadow = first->shadow;
    const size_t room = shadow->zone > CLU_COMPARED_BYTES ? shadow->zone : CLU_COMPARED_BYTES;
    unsigned char *host = (unsigned char *)malloc(2 * room);
    if (!host) return clu_out_of_memory();
    clu_inspection search = {guard, shadow, host, host + room, SIZE_MAX};
    cl_int status = clu_inspect_zone(&search, shadow->end);
    if (status == CL_SUCCESS && search.stray == SIZE_MAX) status = clu_inspect_zone(&search, 0);
    for (const clu_member *it = first; it < guard->end && status == CL_SUCCESS; it++)
        if (it->shadow == shadow && !it->is_writable && search.stray == SIZE_MAX)
            status = clu_inspect_read_only(&search, it);
    free(host);
    if (status != CL_SUCCESS || search.stray == SIZE_MAX) return status;
    return clu_blame_stray(guard, first, search.stray);
}

static cl_int clu_find_stray_write(const clu_guard *guard) {
    cl_int status = CL_SUCCESS;
    for (const clu_member *it = guard->members; it < guard->end && status == CL_SUCCESS; it++)
        if (it->shadow == &it->own) status = clu_inspect_shadow(guard, it);
    return status;
}
