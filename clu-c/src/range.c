/* ---- Checking a range and enqueueing it ---- */

/* What a built kernel demands on one device. */
typedef struct {
    size_t required_size[3];
    cl_ulong local_memory, local_limit;
} clu_demands;

/* What the driver does not tell demands nothing: the launch itself will report the fault. */
static clu_demands clu_query_demands(cl_kernel kernel, cl_device_id device) {
    clu_demands demands = {{0, 0, 0}, 0, CL_ULONG_MAX};
    clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE,
                             sizeof demands.required_size, demands.required_size, NULL);
    clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_LOCAL_MEM_SIZE, sizeof demands.local_memory,
                             &demands.local_memory, NULL);
    clGetDeviceInfo(device, CL_DEVICE_LOCAL_MEM_SIZE, sizeof demands.local_limit,
                    &demands.local_limit, NULL);
    return demands;
}

/* PoCL aborts the process on a launch that fails this. */
static cl_int clu_check_local_memory(const clu_demands *demands) {
    if (demands->local_memory <= demands->local_limit) return CL_SUCCESS;
    return clu_fail(
        CL_OUT_OF_RESOURCES, "the launch needs %llu bytes of local memory, but the device has %llu",
        (unsigned long long)demands->local_memory, (unsigned long long)demands->local_limit);
}

static cl_int clu_queue_device(cl_command_queue queue, cl_device_id *device) {
    return clu_check(clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof *device, device, NULL),
                     "clGetCommandQueueInfo");
}

static void clu_append_sizes(clu_text *text, const char *label, const size_t *sizes,
                             cl_uint count) {
    clu_append(text, label);
    for (cl_uint i = 0; i < count; i++) clu_append_format(text, "%s%zu", i ? "x" : " ", sizes[i]);
}

/* Puts the sizes of a range before the message just left. `local` may be NULL. */
static cl_int clu_blame_range(cl_int status, const clu_nd_range *range, const size_t *local) {
    clu_text message = CLU_EMPTY_TEXT;
    clu_append_sizes(&message, "global size", range->global, range->dim);
    if (local) clu_append_sizes(&message, ", local size", local, range->dim);
    clu_append_format(&message, ": %s", cluGetLastError());
    for (cl_uint i = 0; local && status == CL_INVALID_WORK_GROUP_SIZE && i < range->dim; i++) {
        if (!local[i] || range->global[i] % local[i] == 0) continue;
        clu_append_format(&message, "; %zu is not a multiple of %zu", range->global[i], local[i]);
        break;
    }
    clu_keep(CLU_SLOT_ERROR, &message);
    return status;
}

/* Writes the work-group size to give the driver, or NULL for its own choice. */
static cl_int clu_choose_local_size(const clu_nd_range *range, const size_t *required,
                                    const size_t **local) {
    cl_uint given = 0;
    for (cl_uint i = 0; i < range->dim; i++) given += range->local[i] != 0;
    *local = given ? range->local : required[0] ? required : NULL;
    if (given && given != range->dim)
        return clu_fail(CL_INVALID_WORK_GROUP_SIZE,
                        "a local size cannot be 0, unless all are 0 to leave the choice open");
    for (cl_uint i = 0; i < 3 && required[0]; i++)
        if (required[i] != (i < range->dim ? (*local)[i] : 1))
            return clu_fail(CL_INVALID_WORK_GROUP_SIZE,
                            "the kernel requires work-groups of %zux%zux%zu", required[0],
                            required[1], required[2]);
    return CL_SUCCESS;
}

/* PoCL and Oclgrind crash on what this refuses. A launch that failed has left a NULL event. */
static cl_int clu_check_wait_list(const clu_enqueue_params *params) {
    cl_uint count = params->num_events_in_wait_list;
    if (count && !params->event_wait_list)
        return clu_fail(CL_INVALID_EVENT_WAIT_LIST, "the wait list is NULL, but its length is %u",
                        (unsigned)count);
    for (cl_uint i = 0; i < count; i++)
        if (!params->event_wait_list[i])
            return clu_fail(CL_INVALID_EVENT_WAIT_LIST, "event %u of the wait list is NULL",
                            (unsigned)i);
    return CL_SUCCESS;
}

/* Drivers let a global id wrap around, and the number of work-items too. */
static cl_int clu_check_overflow(const clu_nd_range *range) {
    size_t items = 1;
    for (cl_uint i = 0; i < range->dim; i++) {
        if (i && range->global[i] && items > SIZE_MAX / range->global[i])
            return clu_fail(CL_INVALID_GLOBAL_WORK_SIZE, "a size_t cannot count the work-items");
        items *= range->global[i];
        if (range->offset[i] > SIZE_MAX - range->global[i])
            return clu_fail(CL_INVALID_GLOBAL_OFFSET,
                            "the offset %zu plus the global size %zu is too large for a size_t",
                            range->offset[i], range->global[i]);
    }
    return CL_SUCCESS;
}

/* An empty range runs nothing, but keeps its place among the events. */
static cl_int clu_enqueue_nothing(cl_command_queue queue, const clu_enqueue_params *params) {
    if (!params->out_event && !params->num_events_in_wait_list) return CL_SUCCESS;
    return clu_check(clEnqueueMarkerWithWaitList(queue, params->num_events_in_wait_list,
                                                 params->event_wait_list, params->out_event),
                     "clEnqueueMarkerWithWaitList");
}

static cl_int clu_enqueue_range(cl_kernel kernel, cl_command_queue queue,
                                const clu_enqueue_params *params, const clu_demands *demands) {
    const clu_nd_range *range = &params->nd_range;
    if (range->dim < 1 || range->dim > 3)
        return clu_fail(
            CL_INVALID_WORK_DIMENSION,
            "the range has %u dimensions: set nd_range with CLU_ND1, CLU_ND2 or CLU_ND3",
            (unsigned)range->dim);
    cl_int status = clu_check_local_memory(demands);
    if (status == CL_SUCCESS) status = clu_check_wait_list(params);
    if (status == CL_SUCCESS) status = clu_check_overflow(range);
    if (status != CL_SUCCESS) return status;
    const size_t *local, *offset = NULL;
    status = clu_choose_local_size(range, demands->required_size, &local);
    if (status != CL_SUCCESS) return clu_blame_range(status, range, local);
    for (cl_uint i = 0; i < range->dim; i++) {
        if (!range->global[i]) return clu_enqueue_nothing(queue, params);
        if (range->offset[i]) offset = range->offset;
    }
    status = clEnqueueNDRangeKernel(queue, kernel, range->dim, offset, range->global, local,
                                    params->num_events_in_wait_list, params->event_wait_list,
                                    params->out_event);
    if (status == CL_SUCCESS) return status;
    return clu_blame_range(clu_check(status, "clEnqueueNDRangeKernel"), range, local);
}
