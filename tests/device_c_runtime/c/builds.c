#include "harness.h"

#include "basics.h"
#include "input.h"
#include "variants.h"

#define SOURCE "kernel void put(global int *out) { out[0] = VALUE; }"

/* Runs the kernel of SOURCE, releases its program and gives what it wrote. */
static cl_int value_of(cl_program program) {
    cl_int status;
    EXPECT(program);
    cl_kernel kernel = clCreateKernel(program, "put", &status);
    EXPECT_OK(status);
    cl_mem out = zeros(1);
    EXPECT_OK(clSetKernelArg(kernel, 0, sizeof out, &out));
    EXPECT_OK(cluEnqueue(kernel, over(1)));
    cl_int value = int_at(out, 0);
    clReleaseMemObject(out);
    clReleaseKernel(kernel);
    EXPECT_OK(clReleaseProgram(program));
    return value;
}

static void write_file(const char *name, const void *bytes, size_t size) {
    FILE *file = fopen(name, "wb");
    EXPECT(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

void test_builds_sources(void) {
    start("-D VALUE=1");
    cl_int status;
    EXPECT(value_of(cluBuildSource(SOURCE " not this", sizeof SOURCE - 1, NULL, &status)) == 1);
    EXPECT_OK(status);
    const char *parts[] = {"#define VALUE 2\n...", SOURCE};
    const size_t lengths[] = {16, 0};
    EXPECT(value_of(cluBuildSourceArray(2, parts, lengths, "", NULL)) == 2);
    write_file("put.cl", SOURCE, sizeof SOURCE - 1);
    setenv("CLU_BUILD_OPTIONS", "-D THREE=3", 1);
    EXPECT(value_of(cluBuildSourceFromFile("put.cl", "-D VALUE=THREE", NULL)) == 3);

    EXPECT(!cluBuildSource(NULL, 0, NULL, &status) && status == CL_INVALID_VALUE);
    EXPECT(!cluBuildSourceArray(0, parts, NULL, NULL, &status) && status == CL_INVALID_VALUE);
    EXPECT(!cluBuildSourceArray(1, NULL, NULL, NULL, &status) && status == CL_INVALID_VALUE);
    EXPECT(!cluBuildSourceFromFile(NULL, NULL, &status) && status == CL_INVALID_VALUE);
    EXPECT(!cluBuildSourceFromFile(".", NULL, &status) && status == CL_INVALID_VALUE);
    EXPECT(!cluBuildSourceFromFile("missing.cl", NULL, &status));
    EXPECT_FAILURE(status, CL_INVALID_VALUE, "cannot read `missing.cl`: No such file");
}

void test_headers_of_the_old_generator_build_once(void) {
    start("-D VALUE=4");
    const char *parts[] = {SOURCE};
    cl_program program = cluBuildSourceArray(1, parts, NULL, "CLU_GENERATED_BUILD", NULL);
    EXPECT(cluBuildSourceArray(1, parts, NULL, "CLU_GENERATED_BUILD", NULL) == program);
    clRetainProgram(program);
    EXPECT(value_of(program) == 4 && builds == 1);
}

void test_builds_binaries(void) {
    start(NULL);
    cl_int status;
    size_t size;
    cl_program original = cluBuildSource(SOURCE, 0, "-D VALUE=5", NULL);
    EXPECT_OK(clGetProgramInfo(original, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
    unsigned char *bytes = malloc(size);
    const unsigned char *binary = bytes;
    EXPECT_OK(clGetProgramInfo(original, CL_PROGRAM_BINARIES, sizeof bytes, &bytes, NULL));
    write_file("put.bin", binary, size);
    EXPECT(value_of(cluBuildBinary(size, binary, NULL, NULL)) == 5);
    EXPECT(value_of(cluBuildBinaryArray(1, &size, &binary, "", NULL)) == 5);
    cl_program loaded = cluBuildBinaryFromFile("put.bin", NULL, &status);
    EXPECT_OK(status);
    EXPECT(cluGetBuildInfo(loaded, NULL, NULL).status == CL_BUILD_SUCCESS && value_of(loaded) == 5);
    free(bytes);

    write_file("empty.bin", "", 0);
    EXPECT(!cluBuildBinaryFromFile("empty.bin", NULL, &status) && status == CL_INVALID_VALUE);
    EXPECT(!cluBuildBinaryFromFile("missing.bin", NULL, &status) && status == CL_INVALID_VALUE);
    EXPECT(!cluBuildBinaryArray(1, NULL, NULL, NULL, &status) && status == CL_INVALID_VALUE);
}

void test_a_failed_source_keeps_its_log(void) {
    start(NULL);
    cl_int status;
    cl_program program = cluBuildSource("\n" SOURCE, 0, "-D OTHER", &status);
    EXPECT_FAILURE(status, CL_BUILD_PROGRAM_FAILURE, "undeclared identifier 'VALUE'");
    const char *errors = cluGetBuildErrors(program);
    EXPECT_TEXT(errors, ":2:45");
    EXPECT_TEXT(errors, device_name());
    EXPECT_TEXT(errors, "-D OTHER");
    EXPECT(cluGetBuildInfo(program, NULL, NULL).status == CL_BUILD_ERROR);
    EXPECT_OK(clReleaseProgram(program));
    EXPECT(cluGetBuildInfo(NULL, NULL, &status).status == CL_BUILD_NONE);
    EXPECT_STATUS(status, CL_INVALID_PROGRAM);
}

void test_a_failed_kernel_has_its_program_and_log(void) {
    start("-D BROKEN");
    for (int call = 0; call < 2; call++) {
        cl_int status;
        clug_answer answer = clugCreate_answer(&status);
        EXPECT_FAILURE(status, CL_BUILD_PROGRAM_FAILURE, "kernel `answer`: `variants.cl` failed");
        EXPECT(!answer.m_kernel && answer.m_program && builds == 1);
        const char *texts[] = {cluGetLastError(), cluGetBuildErrors(answer.m_program)};
        for (int i = 0; i < 2; i++) {
            EXPECT_TEXT(texts[i], "lib/inner.h:4:12");
            EXPECT_TEXT(texts[i], "no_such_name");
            EXPECT_TEXT(texts[i], device_name());
            EXPECT_TEXT(texts[i], "-D BROKEN");
        }
    }
}

void test_an_undefined_function_is_not_blamed_on_an_if(void) {
    static const char *const source[] = {
        "int undefined(void);\nkernel void k() { printf(\"%d\", undefined()); }"};
    static const clu_kernel_info kernel = CLU_KERNEL_INFO("k", NULL, 0, 0, 0, 0, NULL, 0);
    const clu_program_info info = CLU_PROGRAM_INFO("k.cl", "CL1.2", "", source, 1, &kernel, 1);
    start(NULL);
    cl_int status;
    EXPECT(!cluCreateKernel(&info, 0, NULL, NULL, NULL, &status));
    /* Oclgrind fails to create the kernel; other drivers fail the build. */
    EXPECT_TEXT(cluGetLastError(),
                status == CL_INVALID_KERNEL_NAME ? "calls a function" : "undefined");
}

void test_a_warning_is_kept_on_success(void) {
    start("-D NOISY");
    cl_int status;
    cl_program program = clugGet_variants_h(&status);
    EXPECT_OK(status);
    clu_build_info info = cluGetBuildInfo(program, NULL, &status);
    EXPECT(status == CL_SUCCESS && info.status == CL_BUILD_SUCCESS);
    EXPECT_TEXT(info.options, "-D NOISY");
    EXPECT_TEXT(info.log, "lib/inner.h:8:");
    EXPECT_NO_TEXT(strstr(info.log, "lib/inner.h:8:") + 1, "lib/inner.h:8:");
    EXPECT_TEXT(cluGetBuildErrors(program), "mind the gap");
    cluGetBuildInfo(program, (cl_device_id)&info, &status);
    EXPECT_STATUS(status, CL_INVALID_DEVICE);
}

void test_works_on_opencl_1_2(void) {
    start("-D VALUE=6");
    cl_mem out = zeros(1);
    EXPECT_OK(clugEnqueue_lonely(clugCreate_lonely(NULL), over(1), out));
    EXPECT(int_at(out, 0) == 6);
    cl_int status;
    cluGetProgram(clugInfo_input_h(), NULL, "-cl-std=CL3.0", &status);
    EXPECT(status != CL_SUCCESS);
    EXPECT_TEXT(cluGetLastError(), "does not support OpenCL C 3.0");
}
