/* ---- Launches under CLU_DEBUG. Each runs alone, and has ended when it returns. ---- */

/* Taken after clu_turn, and before any other lock. */
static clu_mutex clu_watch_lock = CLU_MUTEX_INITIALIZER;

/* By the device's clock, if the queue has one. */
static double clu_kernel_seconds(cl_event event, double on_host) {
    cl_ulong start = 0, end = 0;
    if (clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start, NULL) ||
        clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, NULL))
        return on_host;
    return end > start ? (double)(end - start) / 1e9 : 0;
}

static cl_int clu_run_and_count(const clu_launch *launch, const char *name) {
    const cl_event *event = launch->params->out_event;
    const double start = clu_seconds();
    cl_int status = clu_enqueue_range(launch);
    if (status != CL_SUCCESS) return status;
    cl_int state = status = clWaitForEvents(1, event);
    const double on_host = clu_seconds() - start;
    /* The event's own status says more than "an event in the list failed". */
    clGetEventInfo(*event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state, NULL);
    if (state < 0) status = state;
    if (status != CL_SUCCESS)
        return clu_fail(status, "the command failed while it ran (%s)", cluPrintError(status));
    clu_count_time("kernel", name, clu_kernel_seconds(*event, on_host), 0);
    return status;
}

static cl_int clu_run_watched(const clu_launch *launch, const char *name) {
    if (launch->queue.debug & CLU_DEBUG_TRACE) clu_trace(launch, name);
    if (!(launch->queue.debug & CLU_DEBUG_GUARD) || !launch->info)
        return clu_run_and_count(launch, name);
    clu_guard guard = {launch, NULL, NULL};
    cl_int status = clu_open_guard(&guard);
    if (status == CL_SUCCESS) status = clu_run_and_count(launch, name);
    if (status == CL_SUCCESS) status = clu_unload_guard(&guard);
    if (status == CL_SUCCESS) status = clu_find_stray_write(&guard);
    clu_close_guard(&guard);
    return status;
}

static cl_int clu_wait_and_watch(const clu_launch *given, const char *name) {
    const clu_enqueue_params *asked = given->params;
    cl_event event = NULL;
    const clu_enqueue_params params = {asked->nd_range, asked->queue, 0, NULL, &event};
    clu_launch launch = *given;
    launch.params = &params;
    cl_int status = CL_SUCCESS;
    if (asked->num_events_in_wait_list)
        status = clu_check(clWaitForEvents(asked->num_events_in_wait_list, asked->event_wait_list),
                           "clWaitForEvents");
    status = clu_end_step(&launch, status);
    if (status != CL_SUCCESS) return status;
    clu_lock(&clu_watch_lock);
    status = clu_run_watched(&launch, name);
    clu_unlock(&clu_watch_lock);
    if (status == CL_SUCCESS && asked->out_event)
        *asked->out_event = event;
    else if (event)
        clReleaseEvent(event);
    return status;
}

/* The caller may be the one who is to set the user event, so waiting might never end. */
static cl_int clu_enqueue_gated(const clu_launch *launch, const char *name) {
    clu_text text = CLU_EMPTY_TEXT;
    if (launch->queue.debug & CLU_DEBUG_TRACE) clu_trace(launch, name);
    clu_append_format(
        &text, "kernel `%s` is not guarded, awaited or timed while a user event is pending", name);
    clu_say(&text);
    return clu_enqueue_range(launch);
}

static cl_int clu_enqueue_watched(const clu_launch *launch) {
    clu_text asked = CLU_EMPTY_TEXT;
    cl_int status = CL_SUCCESS;
    if (!launch->info)
        CLU_QUERY_TEXT(status, &asked, clGetKernelInfo, launch->kernel, CL_KERNEL_FUNCTION_NAME);
    const char *name = launch->info ? launch->info->name : clu_original_name(clu_str(&asked));
    if (status == CL_SUCCESS)
        status =
            clu_is_gated() ? clu_enqueue_gated(launch, name) : clu_wait_and_watch(launch, name);
    clu_text_free(&asked);
    return status;
}
