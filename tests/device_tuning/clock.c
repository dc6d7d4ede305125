/* A device's clock that no load on the machine can change. Kernels run, but their times are made up:
 * way 0 takes 9 ms, way 1 takes 3 ms and all else 1 ms, and five times that unless groups have 24. */
#include "overlay.h"

static cl_ulong latest_nanoseconds;

static cl_ulong milliseconds_of_build(cl_command_queue queue, cl_kernel kernel) {
    cl_program program = NULL;
    cl_device_id device = NULL;
    char options[1024] = "";
    clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof(cl_program), &program, NULL);
    clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device, NULL);
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_OPTIONS, sizeof options, options, NULL);
    if (strstr(options, "WAY=0")) return 9;
    return strstr(options, "WAY=1") ? 3 : 1;
}

cl_int clEnqueueNDRangeKernel(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim,
                              const size_t *global_work_offset, const size_t *global_work_size,
                              const size_t *local_work_size, cl_uint num_events_in_wait_list,
                              const cl_event *event_wait_list, cl_event *event) {
    const cl_ulong slowness = local_work_size && local_work_size[0] == 24 ? 1 : 5;
    latest_nanoseconds = milliseconds_of_build(command_queue, kernel) * slowness * 1000000;
    return REAL(clEnqueueNDRangeKernel)(command_queue, kernel, work_dim, global_work_offset,
                                        global_work_size, local_work_size, num_events_in_wait_list,
                                        event_wait_list, event);
}

/* The driver still refuses an event that it has not timed. */
cl_int clGetEventProfilingInfo(cl_event event, cl_profiling_info param_name, size_t param_value_size,
                               void *param_value, size_t *param_value_size_ret) {
    const cl_int status = REAL(clGetEventProfilingInfo)(event, param_name, param_value_size,
                                                        param_value, param_value_size_ret);
    if (status == CL_SUCCESS && param_value)
        *(cl_ulong *)param_value = param_name == CL_PROFILING_COMMAND_END ? latest_nanoseconds : 0;
    return status;
}
