/* ---- Waiting for a device whose host may die ----
 *
 * PoCL-Remote refuses the calls that begin after it has lost a host, but never ends a wait that
 * began before. The other hosts then stop answering too, which it does not notice. So a wait is a
 * series of short calls, which ends when any host is lost.
 */

/* Whether the platform of this remote device lists fewer devices than it once did. */
static int clu_has_lost_host(cl_device_id device) {
    static clu_mutex lock = CLU_MUTEX_INITIALIZER;
    static cl_uint most;
    cl_uint count = 0;
    cl_platform_id platform = clu_platform_of(device);
    if (platform) clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, NULL, &count);
    clu_lock(&lock);
    if (count > most) most = count;
    const int is_lost = count < most;
    clu_unlock(&lock);
    return is_lost;
}

static int clu_is_remote(cl_device_id device) {
    char version[1024] = "";
    clGetDeviceInfo(device, CL_DEVICE_VERSION, sizeof version - 1, version, NULL);
    if (!strstr(version, "pocl-remote")) return 0;
    /* The first build counts the devices. */
    clu_has_lost_host(device);
    return 1;
}

/* The queue's device if that is remote, or else NULL. */
static cl_device_id clu_remote_device_of(cl_command_queue queue) {
    cl_device_id device = NULL;
    clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device, NULL);
    return device && clu_is_remote(device) ? device : NULL;
}

/* Fails if the queue is remote and can no longer count on its host. */
static cl_int clu_check_hosts(cl_command_queue queue) {
    cl_device_id device = clu_remote_device_of(queue);
    const int is_lost = device && clu_has_lost_host(device);
    return is_lost ? clu_check(CL_DEVICE_NOT_AVAILABLE, "clGetDeviceInfo") : CL_SUCCESS;
}

cl_int CLU_API_CALL cluFinish(cl_command_queue queue) {
    if (!queue) return clu_fail(CL_INVALID_COMMAND_QUEUE, "the queue is NULL");
    if (!clu_remote_device_of(queue)) return clu_check(clFinish(queue), "clFinish");
    cl_event marker = NULL;
    cl_int status = clEnqueueMarkerWithWaitList(queue, 0, NULL, &marker);
    if (status != CL_SUCCESS) return clu_check(status, "clEnqueueMarkerWithWaitList");
    status = cluWaitOnAnyEvent(&marker, 1);
    clReleaseEvent(marker);
    return status;
}

cl_int CLU_API_CALL cluFinishIfRemote(cl_command_queue queue) {
    return queue && clu_remote_device_of(queue) ? cluFinish(queue) : CL_SUCCESS;
}
