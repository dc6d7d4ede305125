/* A driver that starts a kernel as late as the specification allows: when its queue is flushed.
 * If it is "Stalled", only when the host waits. "Nvidia" gives it that name, that driver's crash
 * on a queued kernel that is released, and its check of a buffer's context. It is for one thread.
 */
#include "overlay.h"

static struct launch {
    cl_command_queue queue;
    cl_kernel kernel;
    cl_event gate;
} launches[256];
static size_t launch_count;

static void start(cl_command_queue queue) {
    for (size_t i = 0; i < launch_count; i++) {
        if (launches[i].queue != queue || !launches[i].gate) continue;
        clSetUserEventStatus(launches[i].gate, CL_COMPLETE);
        launches[i].gate = NULL;
    }
}

cl_int clEnqueueNDRangeKernel(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim,
                              const size_t *global_work_offset, const size_t *global_work_size,
                              const size_t *local_work_size, cl_uint num_events_in_wait_list,
                              const cl_event *event_wait_list, cl_event *event) {
    cl_context context = NULL;
    clGetCommandQueueInfo(command_queue, CL_QUEUE_CONTEXT, sizeof(cl_context), &context, NULL);
    struct launch launch = {command_queue, kernel, clCreateUserEvent(context, NULL)};
    launches[launch_count++] = launch;
    clEnqueueBarrierWithWaitList(command_queue, 1, &launch.gate, NULL);
    return REAL(clEnqueueNDRangeKernel)(command_queue, kernel, work_dim, global_work_offset,
                                        global_work_size, local_work_size, num_events_in_wait_list,
                                        event_wait_list, event);
}

cl_int clFlush(cl_command_queue command_queue) {
    if (!has("Stalled")) start(command_queue);
    return REAL(clFlush)(command_queue);
}

cl_int clFinish(cl_command_queue command_queue) {
    start(command_queue);
    return REAL(clFinish)(command_queue);
}

cl_int clWaitForEvents(cl_uint num_events, const cl_event *event_list) {
    count("clWaitForEvents");
    for (cl_uint i = 0; i < num_events; i++) {
        cl_command_queue queue = NULL;
        clGetEventInfo(event_list[i], CL_EVENT_COMMAND_QUEUE, sizeof(cl_command_queue), &queue,
                       NULL);
        start(queue);
    }
    return REAL(clWaitForEvents)(num_events, event_list);
}

cl_int clEnqueueReadBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_read,
                           size_t offset, size_t size, void *ptr, cl_uint num_events_in_wait_list,
                           const cl_event *event_wait_list, cl_event *event) {
    if (blocking_read) start(command_queue);
    return REAL(clEnqueueReadBuffer)(command_queue, buffer, blocking_read, offset, size, ptr,
                                     num_events_in_wait_list, event_wait_list, event);
}

cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info param_name,
                         size_t param_value_size, void *param_value, size_t *param_value_size_ret) {
    if (!has("Nvidia"))
        return REAL(clGetPlatformInfo)(platform, param_name, param_value_size, param_value,
                                       param_value_size_ret);
    return info_as_nvidia(platform, param_name, param_value_size, param_value, param_value_size_ret);
}

cl_int clSetKernelArg(cl_kernel kernel, cl_uint arg_index, size_t arg_size, const void *arg_value) {
    cl_kernel_arg_address_qualifier space = 0;
    cl_context own = NULL, given = NULL;
    clGetKernelArgInfo(kernel, arg_index, CL_KERNEL_ARG_ADDRESS_QUALIFIER, sizeof space, &space,
                       NULL);
    if (has("Nvidia") && space == CL_KERNEL_ARG_ADDRESS_GLOBAL) {
        clGetKernelInfo(kernel, CL_KERNEL_CONTEXT, sizeof(cl_context), &own, NULL);
        clGetMemObjectInfo(*(const cl_mem *)arg_value, CL_MEM_CONTEXT, sizeof(cl_context), &given,
                           NULL);
    }
    if (given && given != own) return CL_INVALID_MEM_OBJECT;
    return REAL(clSetKernelArg)(kernel, arg_index, arg_size, arg_value);
}

/* The program's own references to each kernel that are beyond the first. */
static cl_kernel retained[256];
static size_t retained_count;

cl_int clRetainKernel(cl_kernel kernel) {
    retained[retained_count++] = kernel;
    return REAL(clRetainKernel)(kernel);
}

cl_int clReleaseKernel(cl_kernel kernel) {
    size_t place = 0;
    while (place < retained_count && retained[place] != kernel) place++;
    int is_last = place == retained_count;
    if (!is_last) retained[place] = retained[--retained_count];
    for (size_t i = 0; is_last && has("Nvidia") && i < launch_count; i++)
        if (launches[i].kernel == kernel && launches[i].gate) abort();
    return REAL(clReleaseKernel)(kernel);
}
