/* ---- Checking a launch and handing it to the driver ---- */

static cl_int clu_enqueue_watched(const clu_launch *launch);

/* NULL if it is all zeros. */
static const size_t *clu_offset_of(const clu_nd_range *range) {
    for (cl_uint i = 0; i < range->dim; i++)
        if (CLU_RARELY(range->offset[i])) return range->offset;
    return NULL;
}

static CLU_FLAT cl_int clu_enqueue_range(const clu_launch *launch) {
    const clu_enqueue_params *params = launch->params;
    const clu_nd_range *range = &launch->range;
    const size_t *offset = clu_offset_of(range);
    cl_int status = clEnqueueNDRangeKernel(
        launch->queue.handle, launch->kernel, range->dim, offset, range->global, launch->local,
        params->num_events_in_wait_list, clu_wait_list_of(params), params->out_event);
    if (status != CL_SUCCESS) return clu_explain_refusal(launch, status);
    if (CLU_RARELY(launch->detour)) launch->detour->has_run = 1;
    if (CLU_RARELY(launch->tally.has_objects_to_hold) && launch->info) clu_hold_arguments(launch);
    return CL_SUCCESS;
}

/* An empty range runs nothing, but keeps its place among the events. */
static cl_int clu_enqueue_nothing(const clu_launch *launch) {
    const clu_enqueue_params *params = launch->params;
    if (!params->out_event && !params->num_events_in_wait_list) return CL_SUCCESS;
    return clu_check(clEnqueueMarkerWithWaitList(launch->queue.handle,
                                                 params->num_events_in_wait_list,
                                                 clu_wait_list_of(params), params->out_event),
                     "clEnqueueMarkerWithWaitList");
}

/* `is_noted` tells that the demands are those without arguments. The driver counts the local memory
 * of the arguments that are set. */
static cl_int clu_check_local_memory(const clu_launch *launch, int is_noted) {
    const clu_demands *demands = launch->demands;
    cl_ulong total = launch->tally.local_bytes;
    if (is_noted || !total)
        total = clu_saturating_sum(total, demands->local_memory);
    else if (total <= demands->local_limit)
        total = clu_query_demands(launch->kernel, NULL, launch->queue.device).local_memory;
    return total > demands->local_limit ? clu_refuse_local_memory(launch, total) : CL_SUCCESS;
}

/* Sets the arguments of a kernel without a contract, and counts the work-items. */
static cl_int clu_prepare_plain(clu_launch *launch, cl_ulong *items) {
    const clu_nd_range *range = &launch->range;
    cl_int status = clu_find_local_size(range, launch->demands->required_size, &launch->local);
    if (status == CL_SUCCESS) status = clu_count_items(range, items);
    return status == CL_SUCCESS && launch->info ? clu_set_arguments(launch) : status;
}

/* The same with a contract, which also settles the range. */
static cl_int clu_prepare_checked(clu_launch *launch, cl_ulong *items) {
    const clu_nd_range *range = &launch->range;
    cl_int status = clu_set_arguments(launch);
    if (status == CL_SUCCESS) status = clu_check_contract(launch);
    if (status != CL_SUCCESS) return status;
    launch->local = range->local[0] ? range->local : NULL;
    *items = range->global[0] * (range->dim > 1 ? range->global[1] : 1) *
             (range->dim > 2 ? range->global[2] : 1);
    return CL_SUCCESS;
}

/* `noted` is what the kernel demands without its arguments, or NULL to ask the driver. */
static CLU_FLAT cl_int clu_submit(clu_launch *launch, const clu_demands *noted) {
    const clu_kernel_info *info = launch->info;
    const int has_contract = info && info->clause_count;
    const clu_tally nothing = {0, 0, 0, 0, 0};
    if (!noted) launch->asked = clu_query_demands(launch->kernel, info, launch->queue.device);
    launch->demands = noted ? noted : &launch->asked;
    launch->tally = nothing;
    launch->range = launch->params->nd_range;
    cl_ulong items = 0;
    cl_int status =
        has_contract ? clu_prepare_checked(launch, &items) : clu_prepare_plain(launch, &items);
    if (status != CL_SUCCESS) return status;
    if (CLU_RARELY(launch->detour) && items && clu_finds_pick(launch)) return CL_SUCCESS;
    /* A contract sizes no memory for an empty range. */
    if (items || !has_contract) status = clu_check_local_memory(launch, noted != NULL);
    if (status == CL_SUCCESS) status = clu_check_group_count(launch, items);
    if (status == CL_SUCCESS && CLU_RARELY(launch->params->num_events_in_wait_list))
        status = clu_prepare_wait_list(launch->params, &launch->queue);
    if (status != CL_SUCCESS) return status;
    if (CLU_RARELY(!items)) return clu_enqueue_nothing(launch);
    return CLU_RARELY(launch->queue.debug) ? clu_enqueue_watched(launch)
                                           : clu_enqueue_range(launch);
}
