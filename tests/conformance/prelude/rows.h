/* What the C code of steps is written with. */
#ifndef CLU_TESTS_ROWS_H
#define CLU_TESTS_ROWS_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clu.h"

static cl_int status;
static cl_context context;
static cl_command_queue queue;
static const char *options;
static clu_nd_range range = {1, {1, 0, 0}, {0, 0, 0}, {0, 0, 0}};
static int rounds_up;

static inline void next_line(void) {
    puts("\036");
    fflush(stdout);
}

static inline int has_failed(cl_int result) {
    if (result != CL_SUCCESS) printf("fails %s: %s\n", cluPrintError(result), cluGetLastError());
    return result != CL_SUCCESS;
}

/* Ends the line if it must fail, and else the row. It cannot stand in a loop. */
#define CHECK(result) \
    if (has_failed(result)) break

static inline cl_device_id queue_device(void) {
    cl_device_id device = NULL;
    clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device, NULL);
    return device;
}

static inline size_t bytes_of(cl_mem buffer) {
    size_t bytes = 0;
    if (buffer) clGetMemObjectInfo(buffer, CL_MEM_SIZE, sizeof bytes, &bytes, NULL);
    return bytes;
}

/* As a generated clugCreate_ function, but with `context` and `options`. */
static inline cl_kernel create_kernel(const clu_program_info *info, const char *name,
                                      cl_program *program) {
    cl_uint index = (cl_uint)(cluFindKernelInfo(info, name) - info->kernels);
    return cluCreateKernel(info, index, context, options, program, &status);
}

/* Arguments for a parameter that some builds lack. */
#define None NULL
#define Some(object) object
#define SomeInt(value) (&(cl_int){value})

struct row {
    const char *name;
    void (*run)(void);
};

static inline int run_row(const struct row *rows, const char *name) {
    while (strcmp(rows->name, name) != 0) rows++;
    rows->run();
    cluRelease();
    return 0;
}

#endif
