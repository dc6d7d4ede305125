/* What a library that lies over the real OpenCL is written with. Include it first. */
#ifndef CLU_TESTS_OVERLAY_H
#define CLU_TESTS_OVERLAY_H

#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl_ext.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The real library's function of this name. */
#define REAL(name) (__extension__(__typeof__(name) *) real(#name))

static inline void *real(const char *name) {
    void *address = dlsym(RTLD_NEXT, name);
    if (!address) {
        fprintf(stderr, "fake OpenCL: the real library lacks %s\n", name);
        abort();
    }
    return address;
}

static inline int has(const char *quirk) {
    const char *quirks = getenv("CLU_FAKE_QUIRKS");
    return quirks && strstr(quirks, quirk);
}

static inline void count(const char *call) {
    const char *path = getenv("CLU_FAKE_CALLS");
    int file = path ? open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600) : -1;
    char line[80];
    int length = snprintf(line, sizeof line, "%s\n", call);
    /* One write for each line keeps the lines of threads and processes apart. */
    if (file >= 0 && (write(file, line, (size_t)length) != length || close(file) != 0)) abort();
}

/* What clGetPlatformInfo() gives on a driver that has NVIDIA's name. */
static inline cl_int info_as_nvidia(cl_platform_id platform, cl_platform_info query, size_t size,
                                    void *value, size_t *size_ret) {
    static const char name[] = "NVIDIA CUDA";
    if (query != CL_PLATFORM_NAME)
        return REAL(clGetPlatformInfo)(platform, query, size, value, size_ret);
    if (size_ret) *size_ret = sizeof name;
    if (value) memcpy(value, name, sizeof name);
    return CL_SUCCESS;
}

#endif
