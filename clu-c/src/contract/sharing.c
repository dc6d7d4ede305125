/* ---- What a contract asks of every buffer: flags that allow its use, and memory of its own ---- */

/* The bytes of a buffer or image in the allocation that holds it. */
typedef struct {
    cl_uint index; /* Of its parameter. */
    int is_view;   /* Of a buffer: a sub-buffer or an image. */
    cl_mem whole;  /* NULL for the host's own memory, where `start` is an address. */
    uintptr_t start;
    size_t size;
    cl_mem_flags flags;
} clu_span;

/* Any more are asked for again, so that a launch needs no heap memory. */
enum { CLU_SPANS_KEPT = 32 };

/* Leaves the size 0, since few launches need it. */
static clu_span clu_locate_argument(const clu_launch *launch, cl_uint index) {
    clu_span span = {index, 0, clu_memory_of(launch, index), 0, 0, 0};
    if (!span.whole) return span;
    clGetMemObjectInfo(span.whole, CL_MEM_FLAGS, sizeof span.flags, &span.flags, NULL);
    cl_mem_flags flags = span.flags;
    for (;;) {
        cl_mem parent = NULL;
        size_t offset = 0;
        clGetMemObjectInfo(span.whole, CL_MEM_ASSOCIATED_MEMOBJECT, sizeof(cl_mem), &parent, NULL);
        if (!parent) break;
        clGetMemObjectInfo(span.whole, CL_MEM_OFFSET, sizeof offset, &offset, NULL);
        clGetMemObjectInfo(parent, CL_MEM_FLAGS, sizeof flags, &flags, NULL);
        span.start += offset;
        span.whole = parent;
        span.is_view = 1;
    }
    void *host = NULL;
    if (flags & CL_MEM_USE_HOST_PTR)
        clGetMemObjectInfo(span.whole, CL_MEM_HOST_PTR, sizeof host, (void *)&host, NULL);
    if (host) span.whole = NULL;
    span.start += (uintptr_t)host;
    return span;
}

static clu_span clu_span_of(const clu_launch *launch, cl_uint index) {
    clu_span span = clu_locate_argument(launch, index);
    span.size = clu_buffer_bytes(launch, index);
    return span;
}

static int clu_spans_meet(const clu_span *one, const clu_span *other) {
    return one->whole == other->whole && one->start < other->start + other->size &&
           other->start < one->start + one->size;
}

static int clu_is_written(const clu_parameter_info *parameter) {
    return parameter->access != CLU_ACCESS_READ_ONLY;
}

static cl_int clu_check_flags(const clu_kernel_info *info, cl_uint index, cl_mem_flags flags) {
    int is_written = clu_is_written(&info->parameters[index]);
    if (info->parameters[index].kind != CLU_KIND_BUFFER ||
        !(flags & (is_written ? CL_MEM_READ_ONLY : CL_MEM_WRITE_ONLY)))
        return CL_SUCCESS;
    clu_fail(CL_INVALID_ARG_VALUE, "the kernel %s it, but the buffer is CL_MEM_%s_ONLY",
             is_written ? "may write" : "only reads", is_written ? "READ" : "WRITE");
    return clu_blame_parameter(CL_INVALID_ARG_VALUE, info, index);
}

static int clu_may_overlap(const clu_facts *facts, cl_uint first, cl_uint second) {
    const clu_kernel_info *info = facts->launch->info;
    for (cl_uint i = 0; i < info->clause_count; i++) {
        const clu_clause_info *clause = &info->clauses[i];
        int names_both = (clause->parameter == first && clause->other == second) ||
                         (clause->parameter == second && clause->other == first);
        if (clause->rule == CLU_RULE_OVERLAP && names_both && clu_applies(facts, clause)) return 1;
    }
    return 0;
}

/* For two arguments that share memory. */
static cl_int clu_check_overlap(const clu_facts *facts, const clu_span *earlier,
                                const clu_span *later) {
    const clu_launch *launch = facts->launch;
    const clu_parameter_info *parameters = launch->info->parameters;
    const cl_uint first = earlier->index, second = later->index;
    const cl_uint written = clu_is_written(&parameters[first]) ? first : second;
    if (!clu_is_written(&parameters[written])) return CL_SUCCESS;
    const char *other = parameters[first + second - written].name;
    const int are_siblings = earlier->is_view && later->is_view &&
                             clu_memory_of(launch, first) != clu_memory_of(launch, second);
    if (!clu_may_overlap(facts, first, second))
        clu_fail(CL_MEM_COPY_OVERLAP,
                 "it is written and shares memory with `%s`, and its contract does not say "
                 "`overlap(%s, %s)`",
                 other, parameters[first].name, parameters[second].name);
    else if (are_siblings && (launch->queue.quirks & CLU_QUIRK_LOSES_OVERLAPPING_WRITES))
        clu_fail(CL_MEM_COPY_OVERLAP,
                 "it is written and overlaps `%s`, another sub-buffer, so this driver could lose "
                 "the write; pass one buffer for both",
                 other);
    else
        return CL_SUCCESS;
    return clu_blame_parameter(CL_MEM_COPY_OVERLAP, launch->info, written);
}

/* The span of the argument that is number `place` among the buffers and images. */
static clu_span clu_span_at(const clu_launch *launch, const clu_span *kept, cl_uint place) {
    if (place < CLU_SPANS_KEPT) return kept[place];
    cl_uint index = 0;
    while (!clu_memory_of(launch, index) || place-- > 0) index++;
    return clu_locate_argument(launch, index);
}

static cl_int clu_check_pairs(const clu_facts *facts, const clu_span *kept, cl_uint count) {
    const clu_launch *launch = facts->launch;
    for (cl_uint j = 1; j < count; j++) {
        clu_span later = clu_span_at(launch, kept, j);
        for (cl_uint i = 0; i < j; i++) {
            clu_span earlier = clu_span_at(launch, kept, i);
            if (earlier.whole != later.whole) continue;
            earlier.size = clu_buffer_bytes(launch, earlier.index);
            later.size = clu_buffer_bytes(launch, later.index);
            if (!clu_spans_meet(&earlier, &later)) continue;
            cl_int status = clu_check_overlap(facts, &earlier, &later);
            if (status != CL_SUCCESS) return status;
        }
    }
    return CL_SUCCESS;
}

static cl_int clu_check_sharing(const clu_facts *facts) {
    const clu_launch *launch = facts->launch;
    const cl_uint parameter_count = launch->info->parameter_count;
    clu_span kept[CLU_SPANS_KEPT], unkept;
    cl_uint count = 0;
    int may_share = 0;
    for (cl_uint i = 0; i < parameter_count; i++) {
        if (!clu_memory_of(launch, i)) continue;
        clu_span *span = count < CLU_SPANS_KEPT ? &kept[count] : &unkept;
        *span = clu_locate_argument(launch, i);
        cl_int status = clu_check_flags(launch->info, i, span->flags);
        if (status != CL_SUCCESS) return status;
        may_share |= span == &unkept;
        for (cl_uint j = 0; j < count && !may_share; j++) may_share = kept[j].whole == span->whole;
        count++;
    }
    return may_share ? clu_check_pairs(facts, kept, count) : CL_SUCCESS;
}

/* Whether each buffer and image is a whole allocation with flags that allow its use, and none that
 * is written is given twice. That is usual, and then clu_check_sharing() would find nothing. */
static int clu_are_apart(const clu_facts *facts) {
    const clu_contract_info *contract = &facts->launch->info->contract;
    for (cl_uint i = 0; i < contract->object_count; i++) {
        const cl_mem *given = (const cl_mem *)facts->arguments[contract->objects[i]];
        if (CLU_RARELY(!given || !*given)) return 0;
        cl_mem parent = NULL;
        cl_mem_flags flags = 0;
        clGetMemObjectInfo(*given, CL_MEM_FLAGS, sizeof flags, &flags, NULL);
        clGetMemObjectInfo(*given, CL_MEM_ASSOCIATED_MEMOBJECT, sizeof(cl_mem), &parent, NULL);
        const int is_written = i < contract->written_count;
        flags &= CL_MEM_USE_HOST_PTR | (is_written ? CL_MEM_READ_ONLY : CL_MEM_WRITE_ONLY);
        if (CLU_RARELY(flags || parent)) return 0;
        for (cl_uint j = 0; j < (is_written ? i : contract->written_count); j++)
            if (CLU_RARELY(*(const cl_mem *)facts->arguments[contract->objects[j]] == *given))
                return 0;
    }
    return 1;
}
