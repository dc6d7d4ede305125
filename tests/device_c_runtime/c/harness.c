#include "harness.h"

#include <dlfcn.h>

void expect(int holds, const char *condition, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: expected %s\nlast error: %s\n", file, line, condition,
            cluGetLastError());
    _Exit(1);
}

void expect_status(cl_int status, cl_int wanted, const char *file, int line) {
    if (status != wanted) fprintf(stderr, "got %s\n", cluPrintError(status));
    expect(status == wanted, cluPrintError(wanted), file, line);
}

void expect_text(const char *text, const char *part, int is_wanted, const char *file, int line) {
    int holds = (strstr(text, part) != NULL) == is_wanted;
    if (!holds) fprintf(stderr, "%s in:\n%s\n", is_wanted ? "missing" : "unwanted", text);
    expect(holds, part, file, line);
}

void start(const char *options) {
    clu_initialize_params params = {0};
    params.compile_options = options;
    EXPECT_OK(cluInitialize(&params));
}

cl_mem zeros(size_t count) {
    static cl_int none[4096];
    cl_int status;
    cl_mem buffer =
        clCreateBuffer(CLU_CONTEXT, CL_MEM_COPY_HOST_PTR, count * sizeof *none, none, &status);
    EXPECT_OK(status);
    return buffer;
}

cl_int int_at(cl_mem buffer, size_t index) {
    cl_int value;
    EXPECT_OK(clEnqueueReadBuffer(CLU_DEFAULT_Q, buffer, CL_TRUE, index * sizeof value,
                                  sizeof value, &value, 0, NULL, NULL));
    return value;
}

clu_enqueue_params *over(size_t count) {
    static clu_enqueue_params params;
    params = CLU_DEFAULT_PARAMS;
    params.nd_range = CLU_ND1(count);
    return &params;
}

cl_context own_context(void) {
    cl_platform_id platform;
    cl_device_id device;
    cl_int status;
    EXPECT_OK(clGetPlatformIDs(1, &platform, NULL));
    EXPECT_OK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    EXPECT_OK(status);
    return context;
}

const char *device_name(void) {
    static clu_device_info info;
    info = cluGetDeviceInfo(cluGetDevice(CL_DEVICE_TYPE_DEFAULT), NULL);
    EXPECT(info.device_name[0]);
    return info.device_name;
}

int main(int argc, char **argv) {
    void (*test)(void) = NULL;
    EXPECT(argc == 2);
    void *symbol = dlsym(RTLD_DEFAULT, argv[1]);
    EXPECT(symbol);
    memcpy(&test, &symbol, sizeof test);
    test();
    cluRelease();
    return 0;
}
