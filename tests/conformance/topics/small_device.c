/* A device with small limits, which refuses every launch with a bare code. Each quirk lowers one
 * limit, or changes the code. */
#include "overlay.h"

static cl_int answer(const void *bytes, size_t size, void *value, size_t *size_ret) {
    if (size_ret) *size_ret = size;
    if (value) memcpy(value, bytes, size);
    return CL_SUCCESS;
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info param_name, size_t param_value_size,
                       void *param_value, size_t *param_value_size_ret) {
    static const cl_uint one = 1;
    static const cl_uint bits = 32;
    static const cl_ulong bytes = 16;
    static const size_t argument_bytes = 12;
    static const size_t sides[3] = {8, 8, 2};
    const struct {
        const char *quirk;
        cl_device_info name;
        const void *bytes;
        size_t size;
    } limits[] = {
        {"Sides", CL_DEVICE_MAX_WORK_ITEM_SIZES, sides, sizeof sides},
        {"ConstantBytes", CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE, &bytes, sizeof bytes},
        {"ConstantCount", CL_DEVICE_MAX_CONSTANT_ARGS, &one, sizeof one},
        {"ArgumentBytes", CL_DEVICE_MAX_PARAMETER_SIZE, &argument_bytes, sizeof argument_bytes},
        {"AddressBits", CL_DEVICE_ADDRESS_BITS, &bits, sizeof bits},
    };
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++)
        if (param_name == limits[i].name && has(limits[i].quirk))
            return answer(limits[i].bytes, limits[i].size, param_value, param_value_size_ret);
    return REAL(clGetDeviceInfo)(device, param_name, param_value_size, param_value,
                                 param_value_size_ret);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim,
                              const size_t *global_work_offset, const size_t *global_work_size,
                              const size_t *local_work_size, cl_uint num_events_in_wait_list,
                              const cl_event *event_wait_list, cl_event *event) {
    (void)command_queue, (void)kernel, (void)work_dim, (void)global_work_offset;
    (void)global_work_size, (void)local_work_size, (void)num_events_in_wait_list;
    (void)event_wait_list, (void)event;
    return has("Full") ? CL_MEM_OBJECT_ALLOCATION_FAILURE : CL_OUT_OF_RESOURCES;
}
