#include "harness.h"

#include <stdint.h>

#include "basics.h"

/* threads.c includes the same header. */
cl_program basics_from_another_unit(void);

void test_launches_with_each_kind_of_value(void) {
    start(NULL);
    cl_float x[] = {1, 2}, y[] = {10, 20};
    cl_mem xs = clCreateBuffer(CLU_CONTEXT, CL_MEM_COPY_HOST_PTR, sizeof x, x, NULL);
    cl_mem ys = clCreateBuffer(CLU_CONTEXT, CL_MEM_COPY_HOST_PTR, sizeof y, y, NULL);
    clug_saxpy saxpy = clugCreate_saxpy(NULL);
    EXPECT_OK(clugEnqueue_saxpy(saxpy, over(2), 2.0f, xs, ys));
    /* The arguments stay in m_kernel, as programs for Intel's library expect. */
    EXPECT_OK(cluEnqueue(saxpy.m_kernel, over(1)));
    clEnqueueReadBuffer(CLU_DEFAULT_Q, ys, CL_TRUE, 0, sizeof y, y, 0, NULL, NULL);
    EXPECT(y[0] == 14 && y[1] == 24);

    cl_mem out = zeros(1);
    clug_Move move = {0};
    move.tag = 1;
    move.shift.s[2] = 2;
    const cl_float3 scale = {{0, 0, 10}};
    EXPECT_OK(clugEnqueue_apply(clugCreate_apply(NULL), over(1), out, move, scale, 300, -1));
    EXPECT(int_at(out, 0) == 320);
    EXPECT_OK(clugEnqueue_normalize(clugCreate_normalize(NULL), over(1), out, 6));
    EXPECT(int_at(out, 0) == 6);
    EXPECT(basics_from_another_unit() == saxpy.m_program && builds == 1);
}

void test_each_kernel_object_is_the_callers(void) {
    start(NULL);
    cl_mem out = zeros(4);
    clug_fill kept = clugCreate_fill(NULL);
    /* The driver is free to give each of these the address of the one before. */
    for (int round = 1; round < 20; round++) {
        clug_fill fill = clugCreate_fill(NULL);
        EXPECT(fill.m_kernel != kept.m_kernel && fill.m_program == kept.m_program);
        EXPECT_OK(clugEnqueue_fill(fill, over(1), out, -round));
        EXPECT(int_at(out, 0) == -round);
        EXPECT_OK(clReleaseKernel(fill.m_kernel));
        clug_fixed fixed = clugCreate_fixed(NULL);
        EXPECT_OK(clugEnqueue_fixed(fixed, over(4), out));
        EXPECT(int_at(out, 0) == 4);
        EXPECT_OK(clReleaseKernel(fixed.m_kernel));
    }
}

void test_a_launch_allocates_nothing(void) {
    start(NULL);
    clug_reverse reverse = clugCreate_reverse(NULL);
    cl_mem data = zeros(4);
    clu_enqueue_params *params = over(4);
    params->nd_range.local[0] = 4;
    int before = allocations;
    for (int i = 0; i < 10; i++) {
        EXPECT_OK(clugEnqueue_reverse(reverse, params, data, 16, 4));
        EXPECT_OK(cluEnqueue(reverse.m_kernel, params));
    }
    EXPECT(before > 0 && allocations == before);
}

void test_ranges_have_dimensions_and_offsets(void) {
    start(NULL);
    cl_int four = 4;
    cl_mem out = zeros(64),
           width = clCreateBuffer(CLU_CONTEXT, CL_MEM_COPY_HOST_PTR, 4, &four, NULL);
    clug_ids ids = clugCreate_ids(NULL);
    clu_enqueue_params params = CLU_DEFAULT_PARAMS;
    EXPECT_FAILURE(clugEnqueue_ids(ids, &params, out, width), CL_INVALID_WORK_DIMENSION, "CLU_ND1");
    EXPECT_STATUS(clugEnqueue_ids(ids, NULL, out, width), CL_INVALID_VALUE);
    EXPECT_STATUS(cluEnqueue(ids.m_kernel, NULL), CL_INVALID_VALUE);
    EXPECT_STATUS(cluEnqueue(NULL, &params), CL_INVALID_KERNEL);

    const struct {
        clu_nd_range range;
        int last_id, untouched;
    } steps[] = {{cluNDRange1(2, 1, 2), 3, 1},
                 {cluNDRange2(2, 1, 2, 1, 0, 3), 31, 9},
                 {CLU_ND2(2, 3), 21, 10},
                 {cluNDRange3(1, 2, 1, 1, 2, 1, 3, 0, 2), 213, 38},
                 {CLU_ND3(2, 1, 4), 301, 50}};
    for (int i = 0; i < 5; i++) {
        int id = steps[i].last_id;
        params.nd_range = steps[i].range;
        EXPECT_OK(clugEnqueue_ids(ids, &params, out, width));
        EXPECT(int_at(out, id / 100 * 16 + id / 10 % 10 * 4 + id % 10) == id);
        EXPECT(int_at(out, steps[i].untouched) == 0);
    }

    cl_event event = (cl_event)&params;
    params.out_event = &event;
    params.nd_range = cluNDRange2(4, 4, 2, 0, 0, 0);
    EXPECT_STATUS(clugEnqueue_ids(ids, &params, out, width), CL_INVALID_WORK_GROUP_SIZE);
    EXPECT(!event);
    params.nd_range = cluNDRange1(10, 4, 0);
    EXPECT_FAILURE(cluEnqueue(ids.m_kernel, &params), CL_INVALID_WORK_GROUP_SIZE,
                   "kernel `ids`: the global size 10 is not a multiple");
}

/* Without its program, a kernel's demands are known only to the driver. */
void test_demands_hold_without_a_program(void) {
    start(NULL);
    size_t limit = cluGetDeviceInfo(cluGetDevice(CL_DEVICE_TYPE_DEFAULT), NULL).local_mem_size;
    cl_mem data = zeros(16);
    clug_fixed fixed = clugCreate_fixed(NULL);
    clug_stage stage = clugCreate_stage(NULL);
    cluReleasePrograms(NULL);
    EXPECT_OK(clugEnqueue_fixed(fixed, over(8), data));
    EXPECT_OK(cluEnqueue(fixed.m_kernel, over(16)));
    EXPECT(int_at(data, 15) == 4);

    clu_enqueue_params *params = over(4);
    params->nd_range.local[0] = 4;
    EXPECT_STATUS(clugEnqueue_stage(stage, params, data, SIZE_MAX), CL_OUT_OF_RESOURCES);
    EXPECT_FAILURE(clugEnqueue_stage(stage, params, data, limit - 512), CL_OUT_OF_RESOURCES,
                   "parameter `extra`: it needs");
    EXPECT_OK(clugEnqueue_stage(stage, params, data, limit - 2048));
    EXPECT_OK(clSetKernelArg(stage.m_kernel, 1, limit, NULL));
    EXPECT_FAILURE(cluEnqueue(stage.m_kernel, params), CL_OUT_OF_RESOURCES,
                   "kernel `stage`: it needs");
}

static cl_uint references_of_sampler(cl_sampler sampler) {
    cl_uint count = 0;
    EXPECT_OK(clGetSamplerInfo(sampler, CL_SAMPLER_REFERENCE_COUNT, sizeof count, &count, NULL));
    return count;
}

static cl_mem image_of(cl_mem_object_type type) {
    static cl_int pixels[16] = {0, 0, 0, 0, 77};
    const cl_image_format format = {CL_RGBA, CL_SIGNED_INT32};
    cl_image_desc shape = {0};
    shape.image_type = type;
    shape.image_width = shape.image_height = 2;
    cl_int status;
    cl_mem image =
        clCreateImage(CLU_CONTEXT, CL_MEM_COPY_HOST_PTR, &format, &shape, pixels, &status);
    EXPECT_OK(status);
    return image;
}

void test_an_image_parameter_takes_only_its_kind(void) {
    start(NULL);
    cl_mem out = zeros(1), picture = image_of(CL_MEM_OBJECT_IMAGE2D);
    cl_sampler how =
        clCreateSampler(CLU_CONTEXT, CL_FALSE, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST, NULL);
    clug_sample sample = clugCreate_sample(NULL);
    EXPECT_FAILURE(clugEnqueue_sample(sample, over(1), NULL, how, out), CL_INVALID_MEM_OBJECT,
                   "given NULL");
    EXPECT_FAILURE(clugEnqueue_sample(sample, over(1), image_of(CL_MEM_OBJECT_IMAGE1D), how, out),
                   CL_INVALID_MEM_OBJECT, "given a 1D image");
    EXPECT(arguments_set == 0);
    EXPECT_FAILURE(clugEnqueue_sample(sample, over(1), picture, NULL, out), CL_INVALID_SAMPLER,
                   "parameter `how`");
    EXPECT_OK(clugEnqueue_sample(sample, over(1), picture, how, out));
    EXPECT(int_at(out, 0) == 77);
}

void test_queues_and_samplers_are_not_held_for_ever(void) {
    start(NULL);
    cl_mem out = zeros(1), picture = image_of(CL_MEM_OBJECT_IMAGE2D);
    clug_sample sample = clugCreate_sample(NULL);
    for (int has_own_queues = 0; has_own_queues < 2; has_own_queues++) {
        cl_sampler first = NULL;
        for (int round = 0; round < 100; round++) {
            clu_enqueue_params *params = over(1);
            cl_device_id device = cluGetDevice(CL_DEVICE_TYPE_DEFAULT);
            params->queue =
                has_own_queues ? clCreateCommandQueue(CLU_CONTEXT, device, 0, NULL) : CLU_DEFAULT_Q;
            cl_sampler how =
                clCreateSampler(CLU_CONTEXT, CL_FALSE, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST, NULL);
            EXPECT_OK(clugEnqueue_sample(sample, params, picture, how, out));
            EXPECT_OK(clFinish(params->queue));
            if (has_own_queues) clReleaseCommandQueue(params->queue);
            if (first)
                clReleaseSampler(how);
            else
                EXPECT(references_of_sampler(first = how) > 1);
        }
        EXPECT(references_of_sampler(first) == 1);
    }
}

void test_missing_events_are_refused(void) {
    start(NULL);
    cl_mem out = zeros(4);
    clug_fill fill = clugCreate_fill(NULL);
    cl_event events[] = {clCreateUserEvent(CLU_CONTEXT, NULL), NULL};
    for (size_t count = 0; count < 2; count++) {
        clu_enqueue_params *params = over(count);
        params->num_events_in_wait_list = 2;
        EXPECT_FAILURE(clugEnqueue_fill(fill, params, out, 1), CL_INVALID_EVENT_WAIT_LIST,
                       "kernel `fill`: the wait list is NULL, but its length is 2");
        params->event_wait_list = events;
        EXPECT_FAILURE(cluEnqueue(fill.m_kernel, params), CL_INVALID_EVENT_WAIT_LIST,
                       "kernel `fill`: event 1 of the wait list is NULL");
    }
}
