/* The baseline: OpenCL called by hand. */
#include <stdio.h>
#include <stdlib.h>

#include "sides.h"

void require(cl_int status, const char *step) {
    if (status == CL_SUCCESS) return;
    fprintf(stderr, "error: cannot %s: %s\n", step, cluPrintError(status));
    exit(EXIT_FAILURE);
}

typedef struct {
    rig shared;
    cl_kernel kernels[LANES];
} plain;

static void *open_plain(const rig *shared) {
    plain *self = malloc(sizeof *self);
    require(self ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY, "allocate");
    self->shared = *shared;
    cl_int status;
    cl_program program =
        clCreateProgramWithSource(shared->context, 1, &self->shared.source, NULL, &status);
    require(status, "create the program");
    require(clBuildProgram(program, 0, NULL, "", NULL, NULL), "build");
    for (int i = 0; i < LANES; i++) {
        self->kernels[i] = clCreateKernel(program, "twelve", &status);
        require(status, "create the kernel");
    }
    clReleaseProgram(program);
    return self;
}

static void launch_plain(void *state, size_t index, cl_uint count) {
    const plain *self = state;
    const lane *on = &self->shared.lanes[index];
    cl_kernel kernel = self->kernels[index];
    const cl_uint a = 1;
    const cl_int b = 2, c = 3;
    const cl_float d = 4, e = 5;
    const cl_ulong f = 6;
    const cl_ushort g = 7;
    const size_t items = 1;
    for (cl_uint step = 0; step < count; step++) {
        cl_int status = clSetKernelArg(kernel, 0, sizeof on->total, &on->total);
        status |= clSetKernelArg(kernel, 1, sizeof on->x, &on->x);
        status |= clSetKernelArg(kernel, 2, sizeof on->y, &on->y);
        status |= clSetKernelArg(kernel, 3, sizeof on->z, &on->z);
        status |= clSetKernelArg(kernel, 4, sizeof step, &step);
        status |= clSetKernelArg(kernel, 5, sizeof a, &a);
        status |= clSetKernelArg(kernel, 6, sizeof b, &b);
        status |= clSetKernelArg(kernel, 7, sizeof c, &c);
        status |= clSetKernelArg(kernel, 8, sizeof d, &d);
        status |= clSetKernelArg(kernel, 9, sizeof e, &e);
        status |= clSetKernelArg(kernel, 10, sizeof f, &f);
        status |= clSetKernelArg(kernel, 11, sizeof g, &g);
        status |= clEnqueueNDRangeKernel(on->queue, kernel, 1, NULL, &items, NULL, 0, NULL, NULL);
        require(status, "launch");
    }
}

static void close_plain(void *state) {
    plain *self = state;
    for (int i = 0; i < LANES; i++) clReleaseKernel(self->kernels[i]);
    free(self);
}

const launcher plain_launcher = {open_plain, launch_plain, close_plain};

void plain_write(cl_command_queue queue, cl_mem buffer, const cl_uint *words, size_t count) {
    size_t size = count * sizeof *words;
    require(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, size, words, 0, NULL, NULL), "write");
}

void plain_read(cl_command_queue queue, cl_mem buffer, cl_uint *words, size_t count) {
    size_t size = count * sizeof *words;
    require(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, size, words, 0, NULL, NULL), "read");
}

void plain_upload(cl_context context, cl_command_queue queue, const cl_uint *words, size_t count) {
    cl_int status;
    cl_mem buffer = clCreateBuffer(context, 0, count * sizeof *words, NULL, &status);
    require(status, "create a buffer");
    plain_write(queue, buffer, words, count);
    clReleaseMemObject(buffer);
}

cl_uint plain_download(cl_command_queue queue, cl_mem buffer, size_t count) {
    cl_uint *words = malloc(count * sizeof *words);
    require(words ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY, "allocate");
    plain_read(queue, buffer, words, count);
    cl_uint last = words[count - 1];
    free(words);
    return last;
}
