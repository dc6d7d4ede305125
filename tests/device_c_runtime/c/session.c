#include "harness.h"

#include "basics.h"

static cl_uint references_of(cl_context context) {
    cl_uint count;
    EXPECT_OK(clGetContextInfo(context, CL_CONTEXT_REFERENCE_COUNT, sizeof count, &count, NULL));
    return count;
}

static cl_uint device_count(void) {
    cl_uint count;
    EXPECT_OK(clGetContextInfo(CLU_CONTEXT, CL_CONTEXT_NUM_DEVICES, sizeof count, &count, NULL));
    return count;
}

void test_use_before_initialize_is_an_error(void) {
    cl_int status;
    cl_uint count = 7;
    void *memory = &count;
    EXPECT(!cluIsInitialized() && !*cluGetLastError());
    EXPECT(!CLU_CONTEXT);
    EXPECT_TEXT(cluGetLastError(), "call cluInitialize");
    EXPECT(!cluGetPlatform() && !CLU_DEFAULT_Q);
    EXPECT(!cluGetDevice(CL_DEVICE_TYPE_DEFAULT));
    EXPECT(!cluGetCommandQueue(CL_DEVICE_TYPE_CPU, &status));
    EXPECT_FAILURE(status, CL_INVALID_CONTEXT, "call cluInitialize");
    EXPECT(!cluBuildSource("kernel void k() {}", 0, NULL, &status) && status == CL_INVALID_CONTEXT);
    EXPECT(!cluBuildBinary(1, (const unsigned char *)"x", NULL, &status));
    EXPECT_STATUS(status, CL_INVALID_CONTEXT);
    EXPECT(!cluCreateAlignedBuffer(0, 4, &memory, &status) && !memory &&
           status == CL_INVALID_CONTEXT);
    EXPECT(!cluGetSupportedImageFormats(&count, &status) && !count && status == CL_INVALID_CONTEXT);
    EXPECT(!clugGet_basics_h(&status) && status == CL_INVALID_CONTEXT);
    clug_fill fill = clugCreate_fill(&status);
    EXPECT_FAILURE(status, CL_INVALID_CONTEXT, "kernel `fill`: ");
    EXPECT(!fill.m_kernel && !fill.m_program);
    EXPECT_TEXT(cluGetBuildErrors(fill.m_program), "call cluInitialize");
    EXPECT_FAILURE(clugEnqueue_fill(fill, over(1), NULL, 1), CL_INVALID_KERNEL, "kernel `fill`: ");
    cluRelease();
}

void test_initializes_once_and_again_after_release(void) {
    for (int round = 1; round <= 2; round++) {
        EXPECT_OK(cluInitialize(NULL));
        cl_context context = CLU_CONTEXT;
        EXPECT_FAILURE(cluInitialize(NULL), CL_INVALID_OPERATION, "twice");
        EXPECT(cluIsInitialized() && CLU_CONTEXT == context);
        clug_fill fill = clugCreate_fill(NULL);
        cl_mem out = zeros(1);
        EXPECT_OK(clugEnqueue_fill(fill, over(1), out, round));
        EXPECT(int_at(out, 0) == round && builds == round);
        cluRelease();
        EXPECT(!cluIsInitialized() && !CLU_CONTEXT);
        EXPECT_FAILURE(clugEnqueue_fill(fill, over(1), out, 0), CL_INVALID_CONTEXT,
                       "cluInitialize");
        EXPECT_OK(clReleaseKernel(fill.m_kernel));
        clReleaseMemObject(out);
    }
}

void test_queues_and_devices_go_by_type(void) {
    const cl_device_type types[] = {CL_DEVICE_TYPE_CPU, CL_DEVICE_TYPE_GPU,
                                    CL_DEVICE_TYPE_ACCELERATOR};
    clu_initialize_params params = {0};
    params.default_queue_props = CL_QUEUE_PROFILING_ENABLE;
    EXPECT_OK(cluInitialize(&params));
    cl_device_id device = cluGetDevice(CL_DEVICE_TYPE_DEFAULT), of_queue;
    clu_device_info info = cluGetDeviceInfo(device, NULL);
    EXPECT(info.platform_id == cluGetPlatform());
    cl_command_queue_properties properties;
    clGetCommandQueueInfo(CLU_DEFAULT_Q, CL_QUEUE_PROPERTIES, sizeof properties, &properties, NULL);
    clGetCommandQueueInfo(CLU_DEFAULT_Q, CL_QUEUE_DEVICE, sizeof of_queue, &of_queue, NULL);
    EXPECT(properties == CL_QUEUE_PROFILING_ENABLE && of_queue == device);

    const cl_command_queue queues[] = {CLU_CPU_Q, CLU_GPU_Q, CLU_ACCELERATOR_Q};
    for (int i = 0; i < 3; i++) {
        cl_int status;
        EXPECT(cluGetCommandQueue(types[i], &status) == queues[i]);
        if (info.devType & types[i])
            EXPECT(status == CL_SUCCESS && queues[i] == CLU_DEFAULT_Q &&
                   cluGetDevice(types[i]) == device);
        else if (device_count() == 1)
            EXPECT(status == CL_INVALID_DEVICE && !queues[i] && !cluGetDevice(types[i]));
    }
}

void test_vendor_type_and_properties_choose_the_context(void) {
    start(NULL);
    cl_platform_id platform = cluGetPlatform();
    clu_platform_info info = cluGetPlatformInfo(platform, NULL);
    cl_device_type type = cluGetDeviceInfo(cluGetDevice(CL_DEVICE_TYPE_DEFAULT), NULL).devType;
    cluRelease();

    clu_initialize_params params = {0};
    params.vendor_name = "No Such Vendor";
    EXPECT_FAILURE(cluInitialize(&params), CL_INVALID_PLATFORM, info.vendor);
    for (char *c = info.vendor; *c; c++)
        if (*c >= 'a' && *c <= 'z') *c -= 'a' - 'A';
    params.vendor_name = info.vendor + 1;
    params.preferred_device_type = CL_DEVICE_TYPE_CUSTOM;
    EXPECT_FAILURE(cluInitialize(&params), CL_DEVICE_NOT_FOUND, "requested type");
    params.preferred_device_type = type;
    cl_context_properties unknown[] = {0x7777, 1, 0};
    params.default_context_props = unknown;
    cl_int status = cluInitialize(&params);
    if (status == CL_SUCCESS) { /* Oclgrind accepts any property. */
        cl_context_properties given[5] = {0};
        clGetContextInfo(CLU_CONTEXT, CL_CONTEXT_PROPERTIES, sizeof given, given, NULL);
        EXPECT(memcmp(given + 2, unknown, sizeof unknown) == 0);
        cluRelease();
    } else {
        /* NVIDIA gives the code of OpenCL 1.0. */
        cl_int refusal = status == CL_INVALID_VALUE ? CL_INVALID_VALUE : CL_INVALID_PROPERTY;
        EXPECT_FAILURE(status, refusal, "clCreateContext");
    }
    EXPECT(!cluIsInitialized());
    cl_context_properties named[] = {CL_CONTEXT_PLATFORM, (cl_context_properties)platform, 0};
    params.default_context_props = named;
    EXPECT_OK(cluInitialize(&params));
    EXPECT(cluGetPlatform() == platform);
}

void test_an_existing_context_is_left_as_it_was(void) {
    clu_initialize_params params = {0};
    params.existing_context = own_context();
    params.vendor_name = "ignored";
    cl_uint references = references_of(params.existing_context);
    EXPECT_OK(cluInitialize(&params));
    EXPECT(CLU_CONTEXT == params.existing_context && cluGetPlatform() && CLU_DEFAULT_Q);
    clug_fill fill = clugCreate_fill(NULL);
    EXPECT_OK(clReleaseKernel(fill.m_kernel));
    cluRelease();
    EXPECT(references_of(params.existing_context) == references);
    clReleaseContext(params.existing_context);
}

void test_any_context_works_without_initialize(void) {
    cl_context context = own_context();
    cl_uint references = references_of(context);
    cl_device_id device;
    clGetContextInfo(context, CL_CONTEXT_DEVICES, sizeof device, &device, NULL);
    clu_enqueue_params *params = over(1);
    params->queue = clCreateCommandQueue(context, device, 0, NULL);
    cl_mem out = clCreateBuffer(context, 0, 4, NULL, NULL);
    const clu_program_info *info = clugInfo_basics_h();
    cl_int status, value = 0;
    clug_fill fill;
    fill.m_kernel = cluCreateKernel(info, 1, context, NULL, &fill.m_program, &status);
    EXPECT_OK(status);
    EXPECT(cluGetProgram(info, context, "  ", NULL) == fill.m_program && builds == 1);
    EXPECT(cluGetProgram(info, context, "-D TUNED", NULL) != fill.m_program && builds == 2);
    EXPECT(!cluCreateKernel(info, info->kernel_count, context, NULL, NULL, &status));
    EXPECT_STATUS(status, CL_INVALID_VALUE);

    cluReleasePrograms(context);
    EXPECT_OK(clugEnqueue_fill(fill, params, out, 9));
    EXPECT_OK(clEnqueueReadBuffer(params->queue, out, CL_TRUE, 0, 4, &value, 0, NULL, NULL));
    EXPECT(value == 9 && !cluIsInitialized());
    clFinish(params->queue);
    clReleaseKernel(fill.m_kernel);
    clReleaseMemObject(out);
    clReleaseCommandQueue(params->queue);
    clReleaseContext(context);

    context = own_context();
    EXPECT(cluGetProgram(info, context, NULL, NULL));
    cluReleasePrograms(NULL);
    EXPECT(references_of(context) == references);
    clReleaseContext(context);
}

/* Each allocation fails in turn, until a round needs fewer. */
void test_running_out_of_memory_is_an_error(void) {
    clu_initialize_params params = {0};
    params.existing_context = own_context();
    params.compile_options = "-D KEPT";
    for (int nth = 1; !allocations_until_failure; nth++) {
        cluRelease();
        allocations_until_failure = nth;
        cl_int status = cluInitialize(&params);
        EXPECT_STATUS(status, allocations_until_failure ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY);
    }
    allocations_until_failure = 0;
    cl_program program = clugGet_basics_h(NULL);
    for (int nth = 1; !allocations_until_failure; nth++) {
        cl_int status;
        allocations_until_failure = nth;
        clug_fill fill = clugCreate_fill(&status);
        EXPECT(status == (fill.m_kernel ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY));
        EXPECT(cluGetBuildErrors(program) && cluGetBuildInfo(program, NULL, NULL).log);
        clugRelease_fill(&fill);
    }
    allocations_until_failure = 0;
    EXPECT(builds == 1);
}
