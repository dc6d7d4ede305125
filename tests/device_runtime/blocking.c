/* A driver under NVIDIA's name. It counts the transfers of buffers whose calls block, and lets a
 * test act as another thread might, right after a queue has finished. */
#include "overlay.h"

/* Called once. */
void (*after_finish)(void);

cl_int clFinish(cl_command_queue command_queue) {
    const cl_int status = REAL(clFinish)(command_queue);
    void (*action)(void) = after_finish;
    after_finish = NULL;
    if (action) action();
    return status;
}

cl_int clEnqueueReadBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_read,
                           size_t offset, size_t size, void *ptr, cl_uint num_events_in_wait_list,
                           const cl_event *event_wait_list, cl_event *event) {
    if (blocking_read) count("blocking transfer");
    return REAL(clEnqueueReadBuffer)(command_queue, buffer, blocking_read, offset, size, ptr,
                                     num_events_in_wait_list, event_wait_list, event);
}

cl_int clEnqueueWriteBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_write,
                            size_t offset, size_t size, const void *ptr,
                            cl_uint num_events_in_wait_list, const cl_event *event_wait_list,
                            cl_event *event) {
    if (blocking_write) count("blocking transfer");
    return REAL(clEnqueueWriteBuffer)(command_queue, buffer, blocking_write, offset, size, ptr,
                                      num_events_in_wait_list, event_wait_list, event);
}

cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info param_name,
                         size_t param_value_size, void *param_value, size_t *param_value_size_ret) {
    return info_as_nvidia(platform, param_name, param_value_size, param_value, param_value_size_ret);
}
