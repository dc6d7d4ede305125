/* Any device passes for a GPU. */
#include "overlay.h"

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info param_name, size_t param_value_size,
                       void *param_value, size_t *param_value_size_ret) {
    cl_int status = REAL(clGetDeviceInfo)(device, param_name, param_value_size, param_value,
                                          param_value_size_ret);
    if (status == CL_SUCCESS && param_name == CL_DEVICE_TYPE && param_value)
        *(cl_device_type *)param_value = CL_DEVICE_TYPE_GPU;
    return status;
}
