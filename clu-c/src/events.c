/* ---- Wait lists, and waiting for the first of several events ---- */

/* A command need not start before its queue is flushed. Releasing a queue flushes it, and Intel's
 * driver forgets it then. */
static cl_int clu_flush(cl_command_queue queue) {
    cl_int status = clFlush(queue);
    return status == CL_INVALID_COMMAND_QUEUE ? CL_SUCCESS : clu_check(status, "clFlush");
}

/* A user event has none. */
static cl_command_queue clu_queue_of_event(cl_event event) {
    cl_command_queue queue = NULL;
    clGetEventInfo(event, CL_EVENT_COMMAND_QUEUE, sizeof(cl_command_queue), &queue, NULL);
    return queue;
}

static cl_int clu_flush_events(const cl_event *events, cl_uint count) {
    cl_int status = CL_SUCCESS;
    for (cl_uint i = 0; i < count && status == CL_SUCCESS; i++) {
        cl_command_queue queue = clu_queue_of_event(events[i]);
        if (queue) status = clu_flush(queue);
        if (queue && status == CL_SUCCESS) status = clu_check_hosts(queue);
    }
    return status;
}

/* Drivers refuse an empty list unless it is NULL. */
static const cl_event *clu_wait_list_of(const clu_enqueue_params *params) {
    return params->num_events_in_wait_list ? params->event_wait_list : NULL;
}

static cl_int clu_refuse_foreign(const char *subject) {
    return clu_fail(CL_INVALID_CONTEXT, "%s belongs to another context than the queue", subject);
}

/* Readies an event for a wait list of `queue`. */
static cl_int clu_prepare_event(cl_event event, const clu_queue *queue) {
    cl_command_queue own = clu_queue_of_event(event);
    if (own == queue->handle) return CL_SUCCESS;
    cl_context context = NULL;
    cl_int status = clGetEventInfo(event, CL_EVENT_CONTEXT, sizeof(cl_context), &context, NULL);
    if (status != CL_SUCCESS) return clu_check(status, "clGetEventInfo");
    if (context != queue->context) return clu_refuse_foreign("an event in the wait list");
    if (!clu_is_pending(event)) return CL_SUCCESS;
    if (!own) clu_hold_for_queue(queue, CLU_HELD_USER_EVENT, event);
    return own && !(queue->quirks & CLU_QUIRK_FLUSH_BLOCKS) ? clu_flush(own) : CL_SUCCESS;
}

/* PoCL and Oclgrind crash on what this refuses. A launch that failed has left a NULL event. */
static cl_int clu_prepare_wait_list(const clu_enqueue_params *params, const clu_queue *queue) {
    cl_uint count = params->num_events_in_wait_list;
    if (count && !params->event_wait_list)
        return clu_fail(CL_INVALID_EVENT_WAIT_LIST, "the wait list is NULL, but its length is %u",
                        (unsigned)count);
    for (cl_uint i = 0; i < count; i++)
        if (!params->event_wait_list[i])
            return clu_fail(CL_INVALID_EVENT_WAIT_LIST, "event %u of the wait list is NULL",
                            (unsigned)i);
    cl_int status = CL_SUCCESS;
    for (cl_uint i = 0; i < count && status == CL_SUCCESS; i++)
        status = clu_prepare_event(params->event_wait_list[i], queue);
    return status;
}

/* Sets `ended` if an event has, and gives the status of the wait. One that succeeded comes first.
 */
static cl_int clu_poll_events(const cl_event *events, cl_uint count, int *ended) {
    cl_uint failed = count;
    cl_int failure = CL_SUCCESS;
    for (cl_uint i = 0; i < count; i++) {
        cl_int state = CL_QUEUED;
        cl_int status = clGetEventInfo(events[i], CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state,
                                       &state, NULL);
        if (status != CL_SUCCESS) return clu_check(status, "clGetEventInfo");
        /* Reading the status is no synchronisation point. This wait is one, and returns at once. */
        if (state == CL_COMPLETE) status = clWaitForEvents(1, &events[i]);
        if (status != CL_SUCCESS) return clu_check(status, "clWaitForEvents");
        if (state == CL_COMPLETE) *ended = 1;
        if (state < 0) {
            failed = i;
            failure = state;
        }
    }
    if (*ended || failed == count) return CL_SUCCESS;
    *ended = 1;
    return clu_fail(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, "event %u failed with %s (%d)",
                    (unsigned)failed, cluPrintError(failure), (int)failure);
}

/* This polls. A callback cannot be withdrawn, so each wait would leave one behind on every event
 * that did not end, and not every driver calls it for an event that failed or has ended already. */
cl_int CLU_API_CALL cluWaitOnAnyEvent(const cl_event *event_list, cl_uint num_events) {
    if (!event_list || !num_events)
        return clu_fail(CL_INVALID_EVENT_WAIT_LIST, "there is no event to wait for");
    for (cl_uint i = 0; i < num_events; i++)
        if (!event_list[i]) return clu_fail(CL_INVALID_EVENT, "event %u is NULL", (unsigned)i);

    int ended = 0;
    cl_int status = clu_poll_events(event_list, num_events, &ended);
    if (status == CL_SUCCESS && !ended) status = clu_flush_events(event_list, num_events);
    /* The pause grows with the wait, so it adds about an eighth. It stops at half a millisecond,
     * since Windows' timer may be late by as much again. */
    for (long pause = 8; status == CL_SUCCESS && !ended;) {
        clu_sleep(pause);
        pause = pause < 444 ? pause + pause / 8 : 500;
        status = clu_poll_events(event_list, num_events, &ended);
        /* An event never tells that a remote host has died. */
        if (status == CL_SUCCESS && !ended) status = clu_flush_events(event_list, num_events);
    }
    return status;
}
