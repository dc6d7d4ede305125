/* ---- Waiting for the first of several events ----
 *
 * This polls. A callback cannot be withdrawn, so each wait would leave one behind on every event
 * that did not end, and not every driver calls it for an event that failed or has ended already.
 */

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

/* A command need not start before its queue is flushed. A user event has no queue. */
static cl_int clu_flush_event(cl_event event) {
    cl_command_queue queue = NULL;
    clGetEventInfo(event, CL_EVENT_COMMAND_QUEUE, sizeof queue, &queue, NULL);
    return queue ? clu_check(clFlush(queue), "clFlush") : CL_SUCCESS;
}

cl_int CLU_API_CALL cluWaitOnAnyEvent(const cl_event *event_list, cl_uint num_events) {
    if (!event_list || !num_events)
        return clu_fail(CL_INVALID_EVENT_WAIT_LIST, "there is no event to wait for");
    for (cl_uint i = 0; i < num_events; i++)
        if (!event_list[i]) return clu_fail(CL_INVALID_EVENT, "event %u is NULL", (unsigned)i);

    int ended = 0;
    cl_int status = clu_poll_events(event_list, num_events, &ended);
    for (cl_uint i = 0; i < num_events && status == CL_SUCCESS && !ended; i++)
        status = clu_flush_event(event_list[i]);
    /* The pause grows with the wait, so it adds about an eighth, and a millisecond at most. */
    for (long pause = 8; status == CL_SUCCESS && !ended;) {
        clu_sleep(pause);
        pause = pause < 888 ? pause + pause / 8 : 1000;
        status = clu_poll_events(event_list, num_events, &ended);
    }
    return status;
}
