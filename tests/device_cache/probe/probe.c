/* Builds probe.cl as its environment says, runs it, and reports as rust.rs does. */
#include <stdio.h>
#include <stdlib.h>

#include "probe.h"

static void report(const char *key, const char *value) { printf("\036%s=%s", key, value); }

static void require(cl_int status) {
    if (status == CL_SUCCESS) return;
    fprintf(stderr, "%s\n", cluGetLastError());
    exit(1);
}

static void load_bytes(const char *path, cl_int *status) {
    static char bytes[1 << 22];
    FILE *file = fopen(path, "rb");
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    cluLoadClubinBytes(clugInfo_probe_h(), NULL, NULL, bytes, size, status);
}

/* A context on all devices of the platform that the runtime picks. */
static cl_context whole_platform(void) {
    cl_device_id devices[8];
    cl_uint count;
    cl_int status;
    require(cluInitialize(NULL));
    require(clGetDeviceIDs(cluGetPlatform(), CL_DEVICE_TYPE_ALL, 8, devices, &count));
    cluRelease();
    cl_context context = clCreateContext(NULL, count, devices, NULL, NULL, &status);
    require(status);
    return context;
}

static void report_kernel(const char *key, cl_kernel kernel) {
    report(key, kernel ? "usable" : cluGetLastError());
    if (kernel) clReleaseKernel(kernel);
}

static void report_result(void) {
    clu_enqueue_params params = CLU_DEFAULT_PARAMS;
    cl_int status, result = 0;
    clug_scale scale = clugCreate_scale(&status);
    require(status);
    cl_mem out = clCreateBuffer(CLU_CONTEXT, CL_MEM_READ_WRITE, sizeof result, NULL, &status);
    params.nd_range = CLU_ND1(1);
    require(clugEnqueue_scale(scale, &params, 14, out));
    require(clEnqueueReadBuffer(CLU_DEFAULT_Q, out, CL_TRUE, 0, sizeof result, &result, 0, NULL, NULL));
    printf("\036result=%d", (int)result);
    clReleaseMemObject(out);
    clReleaseKernel(scale.m_kernel);
}

int main(void) {
    static const char *const origins[] = {"Source", "Cache", "Clubin"};
    static const char *const fallbacks[] = {"",       "Unreadable", "Foreign", "Damaged", "Version",
                                            "Source", "Options",    "Device",  "Refused"};
    const char *path = getenv("PROBE_FILE"), *bytes = getenv("PROBE_BYTES");
    clu_initialize_params params = {NULL, NULL, NULL, 0, NULL, 0};
    cl_int status = CL_SUCCESS;
    params.compile_options = getenv("PROBE_OPTIONS");
    if (getenv("PROBE_WHOLE_PLATFORM")) params.existing_context = whole_platform();
    require(cluInitialize(&params));
    if (path) cluLoadClubinFile(clugInfo_probe_h(), NULL, NULL, path, &status);
    if (bytes) load_bytes(bytes, &status);
    require(status);

    report_result();
    report_kernel("optional", clugCreate_optional(NULL).m_kernel);
    report_kernel("subtract", clugCreate_subtract(NULL).m_kernel);
    cl_program program = clugGet_probe_h(NULL);
    const clu_origin_info *origin = cluGetProgramOrigin(program, NULL);
    clu_build_info build = cluGetBuildInfo(program, NULL, NULL);
    report("origin", origins[origin->origin]);
    report("fallback", fallbacks[origin->fallback]);
    report("reason", origin->fallback_reason);
    report("note", origin->cache_note);
    report("options", build.options);
    report("log", build.log);
    cluRelease();
    return 0;
}
