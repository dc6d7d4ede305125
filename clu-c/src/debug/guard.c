/* ---- The guard: a kernel runs on copies of its buffers, each between two zones ---- */

/* The bytes of a zone, or a multiple if an element is larger. Any device's alignment divides it. */
#define CLU_ZONE ((size_t)64 << 10)

/* As a half, float or double it is negative and of a moderate size, so that most arithmetic on it
 * changes it. */
#define CLU_ZONE_FILL 0xbfU

/* One copy for all arguments that overlap, so that they still do: a zone, their bytes, a zone. */
typedef struct {
    clu_block *block;
    size_t zone, end; /* `end` is where the second zone starts. */
    unsigned char pattern[4];
} clu_shadow;

/* A buffer or image that is an argument. */
typedef struct {
    const clu_parameter_info *parameter;
    cl_uint index, slot;
    cl_mem memory;
    clu_span span;
    int is_writable;
    clu_shadow own;     /* Used if it is the first of those that overlap. */
    clu_shadow *shadow; /* NULL if it is not guarded. */
    size_t start, end;  /* In the shadow. */
    cl_mem view;        /* What the kernel is given. */
} clu_member;

typedef struct {
    const clu_launch *launch;
    clu_member *members, *end;
} clu_guard;

static size_t clu_round_bytes(size_t bytes, size_t step) {
    return (bytes + step - 1) / step * step;
}

static void clu_move_members(const clu_guard *guard, const clu_shadow *from, clu_shadow *to) {
    for (clu_member *it = guard->members; it < guard->end; it++)
        if (it->shadow == from) it->shadow = to;
}

/* Lists the buffers and images, and gives those that share memory the first one's shadow. */
static cl_int clu_list_members(clu_guard *guard) {
    const clu_launch *launch = guard->launch;
    const clu_kernel_info *info = launch->info;
    guard->members = (clu_member *)calloc(info->parameter_count + 1, sizeof(clu_member));
    guard->end = guard->members;
    if (!guard->members) return clu_out_of_memory();
    for (cl_uint i = 0, slot = 0; i < info->parameter_count; slot += !clu_lacks(launch, i++)) {
        if (!clu_memory_of(launch, i)) continue;
        clu_member *added = guard->end++;
        const clu_span span = added->span = clu_span_of(launch, i);
        added->parameter = &info->parameters[i];
        added->index = i;
        added->slot = slot;
        added->memory = clu_memory_of(launch, i);
        added->is_writable = clu_is_written(added->parameter) && !(span.flags & CL_MEM_READ_ONLY);
        added->shadow = &added->own;
        for (const clu_member *it = guard->members; it < added; it++) {
            if (!clu_spans_meet(&it->span, &span)) continue;
            clu_shadow *one = it->shadow, *other = added->shadow;
            clu_move_members(guard, one < other ? other : one, one < other ? one : other);
        }
    }
    return CL_SUCCESS;
}

/* Places the members of a shadow. Gives 0 if they cannot move: an image cannot follow its buffer,
 * and buffers over the host's memory may overlap where no sub-buffer can start. */
static int clu_lay_out(const clu_guard *guard, clu_shadow *shadow) {
    uintptr_t start = UINTPTR_MAX, end = 0;
    shadow->zone = CLU_ZONE;
    for (const clu_member *it = guard->members; it < guard->end; it++) {
        if (it->shadow != shadow) continue;
        if (it->parameter->kind != CLU_KIND_BUFFER) return 0;
        if (it->span.start < start) start = it->span.start;
        if (it->span.start + it->span.size > end) end = it->span.start + it->span.size;
        if (it->parameter->size > shadow->zone)
            shadow->zone = clu_round_bytes(it->parameter->size, CLU_ZONE);
    }
    shadow->end = shadow->zone + (end - start);
    for (clu_member *it = guard->members; it < guard->end; it++) {
        if (it->shadow != shadow) continue;
        it->start = shadow->zone + (it->span.start - start);
        it->end = it->start + it->span.size;
        if (it->start > shadow->zone && it->start % clu_slice_alignment(it->memory) != 0) return 0;
    }
    return 1;
}

static cl_int clu_copy_bytes(const clu_guard *guard, cl_mem from, size_t start, cl_mem to,
                             size_t place, size_t size) {
    return clu_check(clEnqueueCopyBuffer(guard->launch->queue.handle, from, to, start, place, size,
                                         0, NULL, NULL),
                     "clEnqueueCopyBuffer");
}

/* The queue may be out of order, so each step ends before the next begins. */
static cl_int clu_end_step(const clu_launch *launch, cl_int status) {
    const cl_int finished = clFinish(launch->queue.handle);
    return status == CL_SUCCESS ? clu_check(finished, "clFinish") : status;
}

static cl_int clu_fill_zones(const clu_guard *guard, const clu_member *first, unsigned number) {
    const clu_queue *queue = &guard->launch->queue;
    clu_shadow *shadow = first->shadow;
    /* The zones of two buffers differ, or `out[i] = in[i]` past both would change nothing. Wide
     * elements keep their top byte, and so their magnitude. */
    memset(shadow->pattern, (int)((CLU_ZONE_FILL ^ number) & 0xffU), sizeof shadow->pattern);
    if (first->parameter->size % 4 == 0) shadow->pattern[3] = CLU_ZONE_FILL;
    /* A pattern starts at a multiple of its size. The buffer's own bytes then replace it. */
    const size_t size = clu_round_bytes(shadow->end + shadow->zone, 4);
    const size_t zones[2][2] = {{0, shadow->zone}, {shadow->end / 4 * 4, size}};
    cl_int status = clu_take_block(&shadow->block, queue->context, size);
    if (status != CL_SUCCESS) return status;
    for (int i = 0; i < 2 && status == CL_SUCCESS; i++)
        status = clEnqueueFillBuffer(queue->handle, shadow->block->memory, shadow->pattern, 4,
                                     zones[i][0], zones[i][1] - zones[i][0], 0, NULL, NULL);
    return clu_check(status, "clEnqueueFillBuffer");
}

static cl_int clu_load_member(const clu_guard *guard, clu_member *member) {
    const cl_buffer_region region = {member->start, member->span.size};
    cl_mem memory = member->shadow->block->memory;
    cl_int status = CL_SUCCESS;
    for (const clu_member *it = guard->members; it < member; it++)
        if (it->shadow == member->shadow && it->start == member->start && it->end == member->end)
            member->view = it->view;
    if (member->view) {
        clRetainMemObject(member->view);
    } else {
        member->view = clCreateSubBuffer(memory, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, &status);
        if (status != CL_SUCCESS) return clu_check(status, "clCreateSubBuffer");
        status = clu_copy_bytes(guard, member->memory, 0, memory, region.origin, region.size);
    }
    if (status != CL_SUCCESS) return status;
    return clu_check(clSetKernelArg(guard->launch->kernel, member->slot, sizeof(cl_mem),
                                    (const void *)&member->view),
                     "clSetKernelArg");
}

/* Gives the kernel copies in the place of its buffers. clu_close_guard() follows, whatever the
 * status. */
static cl_int clu_open_guard(clu_guard *guard) {
    const clu_kernel_info *info = guard->launch->info;
    cl_int status = clu_list_members(guard);
    unsigned number = 0;
    for (clu_member *it = guard->members; it < guard->end && status == CL_SUCCESS; it++) {
        if (it->shadow != &it->own) continue;
        if (clu_lay_out(guard, &it->own))
            status = clu_fill_zones(guard, it, number++);
        else
            clu_move_members(guard, &it->own, NULL);
        if (status != CL_SUCCESS) clu_blame_parameter(status, info, it->index);
    }
    status = clu_end_step(guard->launch, status);
    for (clu_member *it = guard->members; it < guard->end && status == CL_SUCCESS; it++) {
        if (it->shadow) status = clu_load_member(guard, it);
        if (status != CL_SUCCESS) clu_blame_parameter(status, info, it->index);
    }
    return clu_end_step(guard->launch, status);
}

/* Copies back what the kernel may write. */
static cl_int clu_unload_guard(const clu_guard *guard) {
    cl_int status = CL_SUCCESS;
    for (const clu_member *it = guard->members; it < guard->end && status == CL_SUCCESS; it++)
        if (it->shadow && it->is_writable)
            status = clu_copy_bytes(guard, it->shadow->block->memory, it->start, it->memory, 0,
                                    it->span.size);
    return clu_end_step(guard->launch, status);
}

/* The caller may launch the kernel object again with the arguments that it has set. */
static void clu_close_guard(const clu_guard *guard) {
    for (const clu_member *it = guard->members; it < guard->end; it++) {
        if (!it->view) continue;
        clSetKernelArg(guard->launch->kernel, it->slot, sizeof(cl_mem), (const void *)&it->memory);
        clReleaseMemObject(it->view);
    }
    for (const clu_member *it = guard->members; it < guard->end; it++)
        if (it->own.block) clu_return_block(it->own.block);
    free(guard->members);
}
