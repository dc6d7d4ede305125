#include "harness.h"

#include "pipes.h"

static cl_mem pipe_of(cl_uint packet_size) {
    cl_int status;
    cl_mem pipe = clCreatePipe(CLU_CONTEXT, 0, packet_size, 64, NULL, &status);
    EXPECT_OK(status);
    return pipe;
}

void test_a_wrong_pipe_never_reaches_the_driver(void) {
    start(NULL);
    clug_produce produce = clugCreate_produce(NULL);
    clug_vectors vectors = clugCreate_vectors(NULL);
    EXPECT_FAILURE(clugEnqueue_produce(produce, over(1), pipe_of(4)), CL_INVALID_ARG_VALUE,
                   "kernel `produce`, parameter `line`: it takes packets of Packet, which are 32 "
                   "bytes, but the pipe's are 4");
    EXPECT_STATUS(clugEnqueue_vectors(vectors, over(1), pipe_of(12)), CL_INVALID_ARG_VALUE);
    EXPECT_FAILURE(clugEnqueue_produce(produce, over(1), zeros(8)), CL_INVALID_MEM_OBJECT,
                   "it takes a pipe, but was given a buffer");
    EXPECT(arguments_set == 0);
    EXPECT_OK(clugEnqueue_vectors(vectors, over(1), pipe_of(16)));
}

void test_a_queue_parameter_takes_a_device_queue(void) {
    start(NULL);
    const cl_queue_properties on_device[] = {
        CL_QUEUE_PROPERTIES, CL_QUEUE_ON_DEVICE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, 0};
    cl_command_queue queue = clCreateCommandQueueWithProperties(
        CLU_CONTEXT, cluGetDevice(CL_DEVICE_TYPE_DEFAULT), on_device, NULL);
    cl_mem out = zeros(1);
    clug_spawn spawn = clugCreate_spawn(NULL);
    EXPECT_FAILURE(clugEnqueue_spawn(spawn, over(1), CLU_DEFAULT_Q, out), CL_INVALID_ARG_VALUE,
                   "parameter `queue`");
    EXPECT_OK(clugEnqueue_spawn(spawn, over(1), queue, out));
    EXPECT(int_at(out, 0) == 5);
}
