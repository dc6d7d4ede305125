/* A launch, as the C and C++ programs read it. */
#ifndef CLU_TESTS_LAUNCH_H
#define CLU_TESTS_LAUNCH_H

#ifdef __cplusplus
#include "k.hpp"
#else
#include "k.h"
#endif

/* The test lists its random kernels on the command line. */
#ifndef KERNELS
#define KERNELS KERNEL(sample)
#endif

#include <stdio.h>
#include <stdlib.h>

static const size_t lengths[] = {0, 5, 64, 4096};

typedef struct {
    size_t kernel;
    cl_long integers[6];
    clug_Info info;
    size_t buffers[2];
    clu_nd_range range;
} launch;

static int read_launch(launch *next) {
    char line[512];
    char *at = fgets(line, sizeof line, stdin);
    if (!at) return 0;
    next->kernel = strtoull(at, &at, 10);
    for (int i = 0; i < 6; i++) next->integers[i] = (cl_long)strtoull(at, &at, 10);
    for (int i = 0; i < 3; i++) next->info.dims[i] = (cl_long)strtoull(at, &at, 10);
    for (int i = 0; i < 2; i++) next->buffers[i] = strtoull(at, &at, 10);
    next->range.dim = (cl_uint)strtoull(at, &at, 10);
    for (int i = 0; i < 3; i++) next->range.global[i] = strtoull(at, &at, 10);
    for (int i = 0; i < 3; i++) next->range.local[i] = strtoull(at, &at, 10);
    for (int i = 0; i < 3; i++) next->range.offset[i] = strtoull(at, &at, 10);
    return 1;
}

#define VALUES(it)                                                                         \
    (cl_char)(it).integers[0], (cl_ushort)(it).integers[1], (cl_int)(it).integers[2],      \
        (cl_uint)(it).integers[3], (it).integers[4], (cl_ulong)(it).integers[5], (it).info

static void end_line(cl_int status, const char *message) {
    if (status != CL_SUCCESS) printf("%s: %s", cluPrintError(status), message);
    if (puts("") == EOF || fflush(stdout) != 0) abort();
}

#endif
