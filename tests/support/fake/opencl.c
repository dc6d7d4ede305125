/* An OpenCL library that misbehaves on request. It lies over the real one, so kernels still run,
 * and it appends the name of each call that it sees to a file. See mod.rs for its variables. */

#include "overlay.h"

/* A real 1.2 driver has no entry in its dispatch table for these, so a call would crash. */
static void count_newer(const char *call)
{
    count(call);
    if (has("OpenCl1_2")) {
        fprintf(stderr, "fake OpenCL: %s was called on an OpenCL 1.2 driver\n", call);
        abort();
    }
}

static cl_int answer(const char *text, size_t size, void *value, size_t *size_ret)
{
    size_t needed = strlen(text) + 1;
    if (size_ret)
        *size_ret = needed;
    if (value && size < needed)
        return CL_INVALID_VALUE;
    if (value)
        memcpy(value, text, needed);
    return CL_SUCCESS;
}

cl_int clGetPlatformIDs(cl_uint room, cl_platform_id *platforms, cl_uint *found)
{
    count(__func__);
    if (!has("NoPlatform"))
        return REAL(clGetPlatformIDs)(room, platforms, found);
    if (found)
        *found = 0;
    return CL_PLATFORM_NOT_FOUND_KHR;
}

cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info name, size_t size, void *value,
                         size_t *size_ret)
{
    const char *text = NULL;
    if (name == CL_PLATFORM_NAME)
        text = getenv("CLU_FAKE_PLATFORM_NAME");
    if (name == CL_PLATFORM_VERSION && has("OpenCl1_2"))
        text = "OpenCL 1.2 fake";
    return text ? answer(text, size, value, size_ret)
                : REAL(clGetPlatformInfo)(platform, name, size, value, size_ret);
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info name, size_t size, void *value,
                       size_t *size_ret)
{
    const char *text = NULL;
    if (name == CL_DEVICE_NAME)
        text = getenv("CLU_FAKE_DEVICE_NAME");
    if (name == CL_DRIVER_VERSION)
        text = getenv("CLU_FAKE_DRIVER_VERSION");
    if (has("OpenCl1_2")) {
        if (name == CL_DEVICE_VERSION)
            text = "OpenCL 1.2 fake";
        if (name == CL_DEVICE_OPENCL_C_VERSION)
            text = "OpenCL C 1.2 fake";
        if (name >= CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS && name < 0x2000)
            return CL_INVALID_VALUE;
    }
    return text ? answer(text, size, value, size_ret)
                : REAL(clGetDeviceInfo)(device, name, size, value, size_ret);
}

cl_program clCreateProgramWithBinary(cl_context context, cl_uint number, const cl_device_id *devices,
                                     const size_t *lengths, const unsigned char **binaries,
                                     cl_int *statuses, cl_int *status)
{
    count(__func__);
    if (!has("RefusedBinaries"))
        return REAL(clCreateProgramWithBinary)(context, number, devices, lengths, binaries,
                                               statuses, status);
    while (statuses && number--)
        statuses[number] = CL_INVALID_BINARY;
    if (status)
        *status = CL_INVALID_BINARY;
    return NULL;
}

/* The program of the latest build, if that failed over argument info. */
static __thread cl_program unassembled;

cl_int clBuildProgram(cl_program program, cl_uint number, const cl_device_id *devices,
                      const char *options, void(CL_CALLBACK *notify)(cl_program, void *), void *data)
{
    count(__func__);
    if (has("OpenCl1_2") && options &&
        (strstr(options, "-cl-std=CL2") || strstr(options, "-cl-std=CL3")))
        return CL_INVALID_BUILD_OPTIONS;
    unassembled = NULL;
    if (has("BadArgumentInfo") && options && strstr(options, "-cl-kernel-arg-info")) {
        unassembled = program;
        return CL_BUILD_PROGRAM_FAILURE;
    }
    return REAL(clBuildProgram)(program, number, devices, options, notify, data);
}

cl_int clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_program_build_info name,
                             size_t size, void *value, size_t *size_ret)
{
    if (name == CL_PROGRAM_BUILD_LOG && has("EmptyLog"))
        return answer("\n", size, value, size_ret);
    if (name == CL_PROGRAM_BUILD_LOG && program == unassembled)
        return answer("ptxas application ptx input, line 27; fatal   : "
                      "Parsing error near '}': syntax error\n",
                      size, value, size_ret);
    return REAL(clGetProgramBuildInfo)(program, device, name, size, value, size_ret);
}

cl_int clGetKernelArgInfo(cl_kernel kernel, cl_uint index, cl_kernel_arg_info name, size_t size,
                          void *value, size_t *size_ret)
{
    count(__func__);
    if (has("NoArgumentInfo"))
        return CL_KERNEL_ARG_INFO_NOT_AVAILABLE;
    return REAL(clGetKernelArgInfo)(kernel, index, name, size, value, size_ret);
}

#define FORWARD(note, result, name, parameters, arguments)                                         \
    result name parameters                                                                         \
    {                                                                                              \
        note(#name);                                                                               \
        return REAL(name) arguments;                                                               \
    }

typedef void(CL_CALLBACK *context_callback)(const char *, const void *, size_t, void *);

FORWARD(count, cl_context, clCreateContext,
        (const cl_context_properties *a, cl_uint b, const cl_device_id *c, context_callback d,
         void *e, cl_int *f),
        (a, b, c, d, e, f))
FORWARD(count, cl_int, clFinish, (cl_command_queue a), (a))
FORWARD(count, cl_int, clRetainContext, (cl_context a), (a))
FORWARD(count, cl_int, clReleaseContext, (cl_context a), (a))
FORWARD(count, cl_program, clCreateProgramWithSource,
        (cl_context a, cl_uint b, const char **c, const size_t *d, cl_int *e), (a, b, c, d, e))
FORWARD(count, cl_int, clRetainProgram, (cl_program a), (a))
FORWARD(count, cl_int, clReleaseProgram, (cl_program a), (a))
FORWARD(count, cl_kernel, clCreateKernel, (cl_program a, const char *b, cl_int *c), (a, b, c))
FORWARD(count, cl_int, clReleaseKernel, (cl_kernel a), (a))
FORWARD(count, cl_sampler, clCreateSampler,
        (cl_context a, cl_bool b, cl_addressing_mode c, cl_filter_mode d, cl_int *e),
        (a, b, c, d, e))
FORWARD(count, cl_int, clRetainSampler, (cl_sampler a), (a))
FORWARD(count, cl_int, clReleaseSampler, (cl_sampler a), (a))
FORWARD(count, cl_int, clSetKernelArg, (cl_kernel a, cl_uint b, size_t c, const void *d),
        (a, b, c, d))
FORWARD(count, cl_int, clEnqueueNDRangeKernel,
        (cl_command_queue a, cl_kernel b, cl_uint c, const size_t *d, const size_t *e,
         const size_t *f, cl_uint g, const cl_event *h, cl_event *i),
        (a, b, c, d, e, f, g, h, i))

FORWARD(count_newer, cl_command_queue, clCreateCommandQueueWithProperties,
        (cl_context a, cl_device_id b, const cl_queue_properties *c, cl_int *d), (a, b, c, d))
FORWARD(count_newer, cl_sampler, clCreateSamplerWithProperties,
        (cl_context a, const cl_sampler_properties *b, cl_int *c), (a, b, c))
FORWARD(count_newer, cl_mem, clCreatePipe,
        (cl_context a, cl_mem_flags b, cl_uint c, cl_uint d, const cl_pipe_properties *e, cl_int *f),
        (a, b, c, d, e, f))
FORWARD(count_newer, cl_int, clGetPipeInfo,
        (cl_mem a, cl_pipe_info b, size_t c, void *d, size_t *e), (a, b, c, d, e))
FORWARD(count_newer, cl_kernel, clCloneKernel, (cl_kernel a, cl_int *b), (a, b))
