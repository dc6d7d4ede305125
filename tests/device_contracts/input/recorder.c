/* A GPU of known limits and no quirks, which prints each launch instead of running it. */
#include "overlay.h"

static size_t local_bytes;

cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info param_name,
                         size_t param_value_size, void *param_value, size_t *param_value_size_ret) {
    cl_int status = REAL(clGetPlatformInfo)(platform, param_name, param_value_size, param_value,
                                            param_value_size_ret);
    if (status == CL_SUCCESS && param_name == CL_PLATFORM_NAME && param_value)
        *(char *)param_value = '_';
    return status;
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info param_name, size_t param_value_size,
                       void *param_value, size_t *param_value_size_ret) {
    static const size_t sides[3] = {1024, 1024, 64};
    cl_int status = REAL(clGetDeviceInfo)(device, param_name, param_value_size, param_value,
                                          param_value_size_ret);
    if (status != CL_SUCCESS || !param_value) return status;
    if (param_name == CL_DEVICE_TYPE) *(cl_device_type *)param_value = CL_DEVICE_TYPE_GPU;
    if (param_name == CL_DEVICE_LOCAL_MEM_SIZE) *(cl_ulong *)param_value = 30001;
    if (param_name == CL_DEVICE_MAX_WORK_ITEM_SIZES) memcpy(param_value, sides, sizeof sides);
    return status;
}

cl_int clSetKernelArg(cl_kernel kernel, cl_uint arg_index, size_t arg_size, const void *arg_value) {
    /* For no elements, Rust asks for a byte and C for an element. */
    if (arg_index == 9) local_bytes = arg_size == 1 ? 2 : arg_size;
    return REAL(clSetKernelArg)(kernel, arg_index, arg_size, arg_value);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim,
                              const size_t *global_work_offset, const size_t *global_work_size,
                              const size_t *local_work_size, cl_uint num_events_in_wait_list,
                              const cl_event *event_wait_list, cl_event *event) {
    (void)kernel;
    dprintf(STDOUT_FILENO, "launched");
    for (cl_uint i = 0; i < work_dim; i++)
        dprintf(STDOUT_FILENO, " %zu/%zu+%zu", global_work_size[i],
                local_work_size ? local_work_size[i] : 0,
                global_work_offset ? global_work_offset[i] : 0);
    dprintf(STDOUT_FILENO, " with %zu", local_bytes);
    if (!event) return CL_SUCCESS;
    return REAL(clEnqueueMarkerWithWaitList)(command_queue, num_events_in_wait_list,
                                             event_wait_list, event);
}
