/* ---- Ranges, launches and events ---- */

/** The work-items of a launch. Only the first `dim` entries of each array are read. */
typedef struct {
    /** 1, 2 or 3; or 0 for the range that the kernel's contract states. */
    cl_uint dim;
    /** Work-items in all. With a zero here, nothing runs. */
    size_t global[3];
    /** Work-items in a group. All zeros: the kernel's required size, or the driver's choice. */
    size_t local[3];
    /** The first global id. */
    size_t offset[3];
} clu_nd_range;

/** How to launch a kernel. Start from CLU_DEFAULT_PARAMS and set `nd_range`. */
typedef struct {
    clu_nd_range nd_range;
    /** NULL means CLU_DEFAULT_Q. */
    cl_command_queue queue;
    cl_uint num_events_in_wait_list;
    cl_event *event_wait_list;
    /** Unless NULL, receives an event that the caller releases, or NULL if the launch fails. */
    cl_event *out_event;
} clu_enqueue_params;

#define CLU_ND1(x) cluNDRange1(x, 0, 0)
#define CLU_ND2(x, y) cluNDRange2(x, y, 0, 0, 0, 0)
#define CLU_ND3(x, y, z) cluNDRange3(x, y, z, 0, 0, 0, 0, 0, 0)
#define CLU_DEFAULT_PARAMS cluGetDefaultParams()

/** A range of one dimension. */
static CLU_INLINE clu_nd_range cluNDRange1(size_t global_x, size_t local_x, size_t offset_x) {
    clu_nd_range line = {1, {global_x, 0, 0}, {local_x, 0, 0}, {offset_x, 0, 0}};
    return line;
}

/** A range of two dimensions. */
static CLU_INLINE clu_nd_range cluNDRange2(size_t global_x, size_t global_y, size_t local_x,
                                           size_t local_y, size_t offset_x, size_t offset_y) {
    clu_nd_range plane = {
        2, {global_x, global_y, 0}, {local_x, local_y, 0}, {offset_x, offset_y, 0}};
    return plane;
}

/** A range of three dimensions. */
static CLU_INLINE clu_nd_range cluNDRange3(size_t global_x, size_t global_y, size_t global_z,
                                           size_t local_x, size_t local_y, size_t local_z,
                                           size_t offset_x, size_t offset_y, size_t offset_z) {
    clu_nd_range volume = {3,
                           {global_x, global_y, global_z},
                           {local_x, local_y, local_z},
                           {offset_x, offset_y, offset_z}};
    return volume;
}

/** Launch parameters with the default queue, no events and no range yet. */
static CLU_INLINE clu_enqueue_params cluGetDefaultParams(void) {
    clu_enqueue_params blank = {{0, {0, 0, 0}, {0, 0, 0}, {0, 0, 0}}, NULL, 0, NULL, NULL};
    return blank;
}

/** Rounds `params->nd_range` up to whole work-groups, if their size is given or `kernel` requires
 *  one. `kernel` may be NULL. It must ignore the work-items that this adds. */
CLU_API_ENTRY cl_int CLU_API_CALL cluRoundUp(cl_kernel kernel, clu_enqueue_params *params);

/** Launches a kernel whose arguments the caller has set, after checking the range and the local
 *  memory that it needs. */
CLU_API_ENTRY cl_int CLU_API_CALL cluEnqueue(cl_kernel kern, clu_enqueue_params *params);

/** Waits until one of the events has ended. Gives CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST if
 *  that one failed, and CL_INVALID_EVENT_WAIT_LIST for an empty list. */
CLU_API_ENTRY cl_int CLU_API_CALL cluWaitOnAnyEvent(const cl_event *event_list, cl_uint num_events);

/** As clFinish(), but it gives CL_DEVICE_NOT_AVAILABLE if the host of a remote device dies, where
 *  clFinish() would wait for ever. */
CLU_API_ENTRY cl_int CLU_API_CALL cluFinish(cl_command_queue queue);

/** Calls cluFinish() if the queue's device is remote. A blocking transfer that follows then cannot
 *  hang on a host that dies during the earlier commands. */
CLU_API_ENTRY cl_int CLU_API_CALL cluFinishIfRemote(cl_command_queue queue);
