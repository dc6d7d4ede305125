/* ---- Checking a launch and handing it to the driver ---- */

static cl_int clu_enqueue_watched(const clu_launch *launch);

/* NULL if it is all zeros. */
static const size_t *clu_offset_of(const clu_nd_range *range) {
    for (cl_uint i = 0; i < range->dim; i++)
        if (range->offset[i]) return range->offset;
    return NULL;
}

static cl_int clu_enqueue_range(const clu_launch *launch) {
    const clu_enqueue_params *params = launch->params;
    const clu_nd_range *range = &params->nd_range;
    const size_t *offset = clu_offset_of(range);
    cl_int status = clEnqueueNDRangeKernel(
        launch->queue.handle, launch->kernel, range->dim, offset, range->global, launch->local,
        params->num_events_in_wait_list, clu_wait_list_of(params), params->out_event);
    if (status != CL_SUCCESS) return clu_explain_refusal(launch, status);
    if (launch->detour) launch->detour->has_run = 1;
    if (launch->info && launch->has_objects_to_hold) clu_hold_arguments(launch);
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

/* `noted` is what the kernel demands without its arguments, or NULL to ask the driver. The driver
 * counts the local memory of the arguments that are set. */
static cl_int clu_submit_range(clu_launch *launch, const clu_demands *noted, int sets_arguments) {
    const clu_nd_range *range = &launch->params->nd_range;
    const clu_demands *demands = &launch->demands;
    cl_ulong items = 0;
    cl_int status = clu_find_local_size(range, demands->required_size, &launch->local);
    if (status == CL_SUCCESS) status = clu_count_items(range, &items);
    if (status == CL_SUCCESS && sets_arguments) status = clu_set_arguments(launch);
    if (status != CL_SUCCESS) return status;

    cl_ulong local_memory = launch->local_arguments;
    if (noted)
        local_memory = clu_saturating_sum(local_memory, noted->local_memory);
    else if (!local_memory)
        local_memory = demands->local_memory;
    else if (local_memory <= demands->local_limit)
        local_memory = clu_query_demands(launch->kernel, NULL, launch->queue.device).local_memory;
    if (local_memory > demands->local_limit) return clu_refuse_local_memory(launch, local_memory);

    if (launch->detour && sets_arguments && clu_finds_pick(launch, range)) return CL_SUCCESS;
    status = clu_check_group_count(launch, items);
    if (status == CL_SUCCESS) status = clu_prepare_wait_list(launch->params, &launch->queue);
    if (status != CL_SUCCESS) return status;
    if (!items) return clu_enqueue_nothing(launch);
    return launch->queue.debug ? clu_enqueue_watched(launch) : clu_enqueue_range(launch);
}

static cl_int clu_submit(clu_launch *launch, const clu_demands *noted) {
    const clu_kernel_info *info = launch->info;
    launch->demands = noted ? *noted : clu_query_demands(launch->kernel, info, launch->queue.device);
    if (!info || !info->clause_count) return clu_submit_range(launch, noted, info != NULL);

    const clu_enqueue_params *given = launch->params;
    clu_enqueue_params settled = *given;
    cl_int status = clu_set_arguments(launch);
    if (status == CL_SUCCESS) status = clu_check_contract(launch, &settled.nd_range);
    if (status != CL_SUCCESS) return status;
    if (clu_is_empty(&settled.nd_range)) {
        status = clu_prepare_wait_list(given, &launch->queue);
        return status == CL_SUCCESS ? clu_enqueue_nothing(launch) : status;
    }
    if (launch->detour && clu_finds_pick(launch, &settled.nd_range)) return CL_SUCCESS;
    launch->params = &settled;
    status = clu_submit_range(launch, noted, 0);
    launch->params = given;
    launch->local = NULL;
    return status;
}
