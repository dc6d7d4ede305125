/* ---- The range of a launch ---- */

/* The work-groups that a kernel can have on one device. */
typedef struct {
    size_t items, sides[3];
    int is_cpu;
} clu_group_limits;

static clu_group_limits clu_query_group_limits(cl_kernel kernel, cl_device_id device) {
    size_t sides[16] = {SIZE_MAX, SIZE_MAX, SIZE_MAX};
    clu_group_limits room = {SIZE_MAX, {0, 0, 0}, (clu_type_of(device) & CL_DEVICE_TYPE_CPU) != 0};
    clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_WORK_GROUP_SIZE, sizeof room.items,
                             &room.items, NULL);
    clGetDeviceInfo(device, CL_DEVICE_MAX_WORK_ITEM_SIZES, sizeof sides, sides, NULL);
    memcpy(room.sides, sides, sizeof room.sides);
    return room;
}

/* What a built kernel demands on one device. */
typedef struct {
    size_t required_size[3];
    cl_ulong local_memory, local_limit;
    clu_group_limits room; /* Only if it has a contract. */
} clu_demands;

/* What the driver does not tell demands nothing: the launch itself will report the fault.
 * `info` may be NULL. */
CLU_COLD static clu_demands clu_query_demands(cl_kernel kernel, const clu_kernel_info *info,
                                              cl_device_id device) {
    clu_demands demands = {{0, 0, 0}, 0, CL_ULONG_MAX, {0, {0, 0, 0}, 0}};
    if (info && info->clause_count) demands.room = clu_query_group_limits(kernel, device);
    clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE,
                             sizeof demands.required_size, demands.required_size, NULL);
    clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_LOCAL_MEM_SIZE, sizeof demands.local_memory,
                             &demands.local_memory, NULL);
    demands.local_limit = clu_device_bytes(device, CL_DEVICE_LOCAL_MEM_SIZE);
    return demands;
}

/* What the arguments of a launch come to. */
typedef struct {
    cl_ulong local_bytes;
    size_t largest_local; /* The bytes of the largest local one, and its place. */
    cl_uint largest_local_place;
    int has_contract_memory, has_objects_to_hold;
} clu_tally;

/* One launch, on a kernel object that is its alone. */
typedef struct clu_launch {
    cl_kernel kernel;
    const clu_kernel_info *info; /* NULL if the caller has set the arguments. */
    const void *const *arguments;
    const cl_long *choices; /* Of its build. */
    const char *lacking;    /* For each parameter, whether its build lacks it; or NULL. */
    const clu_enqueue_params *params;
    clu_queue queue;
    struct clu_detour *detour; /* NULL unless its program has a tuning file. */
    /* The rest is set from clu_submit() on. */
    const clu_demands *demands;
    clu_demands asked; /* For a kernel whose demands were not noted. */
    clu_tally tally;
    clu_nd_range range;  /* The given one, or what the contract has made of that. */
    const size_t *local; /* The work-group size for the driver, or NULL for its own choice. */
    size_t chosen_local[3];
} clu_launch;

/* Sizes as a message shows them: "10", or "[4, 4]". */
typedef struct {
    char text[72];
} clu_shown;

static clu_shown clu_show(const size_t *sizes, cl_uint count) {
    clu_shown shown;
    if (count == 1)
        snprintf(shown.text, sizeof shown.text, "%zu", sizes[0]);
    else if (count == 2)
        snprintf(shown.text, sizeof shown.text, "[%zu, %zu]", sizes[0], sizes[1]);
    else
        snprintf(shown.text, sizeof shown.text, "[%zu, %zu, %zu]", sizes[0], sizes[1], sizes[2]);
    return shown;
}

CLU_COLD static cl_int clu_refuse_overflow(cl_int status, const clu_nd_range *range) {
    const clu_shown global = clu_show(range->global, range->dim);
    return clu_fail(status, "the ids of the global size %s overflow", global.text);
}

CLU_COLD static cl_int clu_refuse_local_size(const clu_nd_range *range, const size_t *required,
                                             cl_uint given) {
    const cl_int status = CL_INVALID_WORK_GROUP_SIZE;
    const clu_shown sizes = clu_show(given ? range->local : range->global, range->dim);
    const clu_shown group = clu_show(required, 3);
    if (!given)
        return clu_fail(
            status, "the global size %s has too few dimensions for the required work-groups of %s",
            sizes.text, group.text);
    if (given < range->dim)
        return clu_fail(status, "the local size %s has no work-items", sizes.text);
    return clu_fail(status, "the local size is %s, but the kernel requires work-groups of %s",
                    sizes.text, group.text);
}

/* Writes the work-group size that is given or required, or NULL. */
static cl_int clu_find_local_size(const clu_nd_range *range, const size_t *required,
                                  const size_t **local) {
    if (range->dim < 1 || range->dim > 3)
        return clu_fail(
            CL_INVALID_WORK_DIMENSION,
            "the range has %u dimensions: set nd_range with CLU_ND1, CLU_ND2 or CLU_ND3",
            (unsigned)range->dim);
    const cl_uint given = (range->local[0] != 0) + ((range->dim > 1) & (range->local[1] != 0)) +
                          ((range->dim > 2) & (range->local[2] != 0));
    *local = given ? range->local : required[0] ? required : NULL;
    int is_wrong = given && given != range->dim;
    for (cl_uint i = 0; i < 3 && required[0]; i++)
        is_wrong |= required[i] != (i < range->dim ? (*local)[i] : 1);
    return is_wrong ? clu_refuse_local_size(range, required, given) : CL_SUCCESS;
}

/* Drivers let a global id wrap around, and the number of work-items too. */
static cl_int clu_count_items(const clu_nd_range *range, cl_ulong *count) {
    size_t items = 1;
    int wraps = 0, is_empty = 0;
    for (cl_uint i = 0; i < range->dim; i++) {
        if (range->offset[i] > SIZE_MAX - range->global[i])
            return clu_refuse_overflow(CL_INVALID_GLOBAL_OFFSET, range);
        is_empty |= !range->global[i];
        wraps |= i && !is_empty && items > SIZE_MAX / range->global[i];
        items *= range->global[i];
    }
    *count = items;
    return wraps && !is_empty ? clu_refuse_overflow(CL_INVALID_GLOBAL_WORK_SIZE, range)
                              : CL_SUCCESS;
}

/* It wraps around if there is none. */
static size_t clu_next_multiple(size_t size, size_t step) { return size + (step - size % step) % step; }

static cl_int clu_query_required_size(cl_kernel kernel, cl_command_queue queue, size_t *required) {
    cl_int status = CL_SUCCESS;
    cl_device_id device = NULL;
    if (!queue) queue = cluGetCommandQueue(CL_DEVICE_TYPE_DEFAULT, &status);
    if (status != CL_SUCCESS) return status;
    clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device, NULL);
    clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE, 3 * sizeof(size_t),
                             required, NULL);
    return CL_SUCCESS;
}

cl_int CLU_API_CALL cluRoundUp(cl_kernel kernel, clu_enqueue_params *params) {
    if (!params) return clu_fail(CL_INVALID_VALUE, "the launch parameters are NULL");
    clu_nd_range rounded = params->nd_range;
    size_t required[3] = {0, 0, 0};
    const size_t *local = NULL;
    cl_int status = kernel ? clu_query_required_size(kernel, params->queue, required) : CL_SUCCESS;
    if (status == CL_SUCCESS) status = clu_find_local_size(&params->nd_range, required, &local);
    if (status != CL_SUCCESS || !local) return status;
    for (cl_uint i = 0; i < rounded.dim; i++) {
        rounded.global[i] = clu_next_multiple(rounded.global[i], local[i]);
        if (rounded.global[i] < params->nd_range.global[i])
            return clu_refuse_overflow(CL_INVALID_GLOBAL_WORK_SIZE, &params->nd_range);
    }
    params->nd_range = rounded;
    return CL_SUCCESS;
}
