/* A platform whose first device is "Unavailable", has "NoCompiler", or has a compiler that
 * "Fails". It is called "first" and the others "later", since PoCL's names vary with its version. */
#include "overlay.h"

static cl_device_id weak_device(void) {
    cl_platform_id platform = NULL;
    cl_device_id device = NULL;
    clGetPlatformIDs(1, &platform, NULL);
    clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
    return device;
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info param_name, size_t param_value_size,
                       void *param_value, size_t *param_value_size_ret) {
    if (param_name == CL_DEVICE_NAME) {
        const size_t size = sizeof "first";
        if (param_value && param_value_size < size) return CL_INVALID_VALUE;
        if (param_value) memcpy(param_value, device == weak_device() ? "first" : "later", size);
        if (param_value_size_ret) *param_value_size_ret = size;
        return CL_SUCCESS;
    }
    cl_int status = REAL(clGetDeviceInfo)(device, param_name, param_value_size, param_value,
                                          param_value_size_ret);
    int is_denied = (param_name == CL_DEVICE_AVAILABLE && has("Unavailable")) ||
                    (param_name == CL_DEVICE_COMPILER_AVAILABLE && has("NoCompiler"));
    if (is_denied && param_value && device == weak_device()) *(cl_bool *)param_value = CL_FALSE;
    return status;
}

cl_context clCreateContext(const cl_context_properties *properties, cl_uint num_devices,
                           const cl_device_id *devices,
                           void(CL_CALLBACK *pfn_notify)(const char *, const void *, size_t, void *),
                           void *user_data, cl_int *errcode_ret) {
    for (cl_uint i = 0; i < num_devices; i++)
        if (devices[i] == weak_device() && (has("Unavailable") || has("NoCompiler"))) abort();
    return REAL(clCreateContext)(properties, num_devices, devices, pfn_notify, user_data,
                                 errcode_ret);
}

cl_int clBuildProgram(cl_program program, cl_uint num_devices, const cl_device_id *device_list,
                      const char *options, void(CL_CALLBACK *pfn_notify)(cl_program, void *),
                      void *user_data) {
    int includes_weak = num_devices == 0;
    for (cl_uint i = 0; i < num_devices; i++) includes_weak |= device_list[i] == weak_device();
    if (has("Fails") && includes_weak) options = "-Dcells=refused,";
    return REAL(clBuildProgram)(program, num_devices, device_list, options, pfn_notify, user_data);
}
