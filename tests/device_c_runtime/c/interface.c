#include "harness.h"

#include "bare.h"
#include "basics.h"
#include "variants.h"

void test_metadata_needs_no_device(void) {
    const clu_program_info *program = clugInfo_basics_h();
    EXPECT(!strcmp(program->name, "basics.cl") && program->kernel_count == 9);
    const clu_kernel_info *saxpy = cluFindKernelInfo(program, "saxpy");
    EXPECT(saxpy == program->kernels && saxpy->parameter_count == 3);
    const clu_parameter_info *x = &saxpy->parameters[1];
    EXPECT(!strcmp(x->name, "x") && !strcmp(x->type_name, "float") &&
           !strcmp(x->spelled_type, "real"));
    EXPECT(x->kind == CLU_KIND_BUFFER && x->address_space == CLU_SPACE_GLOBAL && x->size == 4);
    EXPECT(x->access == CLU_ACCESS_READ_ONLY);
    EXPECT(x->qualifiers == (CLU_QUALIFIER_CONST | CLU_QUALIFIER_RESTRICT));
    EXPECT(cluFindKernelInfo(program, "fixed")->required_work_group_size[0] == 4);
    EXPECT(!cluFindKernelInfo(program, "sax") && !cluFindKernelInfo(program, NULL));
}

/* The status of creating a kernel by name. */
static cl_int create(const clu_program_info *program, const char *name) {
    cl_int status;
    cl_uint index = (cl_uint)(cluFindKernelInfo(program, name) - program->kernels);
    cl_kernel kernel = cluCreateKernel(program, index, NULL, NULL, NULL, &status);
    EXPECT((kernel != NULL) == (status == CL_SUCCESS));
    if (kernel) clReleaseKernel(kernel);
    return status;
}

static void expect_all_usable(const clu_program_info *program) {
    for (cl_uint i = 0; i < program->kernel_count; i++)
        EXPECT_OK(create(program, program->kernels[i].name));
}

static cl_int answer(void) {
    cl_mem out = zeros(1);
    EXPECT_OK(clugEnqueue_answer(clugCreate_answer(NULL), over(1), out));
    return int_at(out, 0);
}

void test_no_false_alarm(void) {
    start(NULL);
    expect_all_usable(clugInfo_basics_h());
    expect_all_usable(clugInfo_variants_h());
    expect_all_usable(clugInfo_bare_h());
    EXPECT(answer() == 1 && builds == 3);
}

void test_another_branch_with_the_same_signature_runs(void) {
    setenv("CLU_BUILD_OPTIONS", "-D ANSWER=42", 1);
    start("-D OTHER_BODY");
    cl_mem out = zeros(1);
    EXPECT_OK(clugEnqueue_branch(clugCreate_branch(NULL), over(1), out));
    EXPECT(int_at(out, 0) == 20 && answer() == 42);
}

void test_an_absent_kernel_fails_alone(void) {
    start("-D WITHOUT_EXTRA");
    cl_int status;
    clug_extra extra = clugCreate_extra(&status);
    EXPECT_FAILURE(status, CL_INVALID_KERNEL_NAME,
                   "kernel `extra`: it does not exist on this device");
    EXPECT_TEXT(cluGetBuildErrors(extra.m_program), "kernel `extra`");
    EXPECT(answer() == 1);
}

void test_an_unconfirmed_kernel_names_the_option(void) {
    start("-D OTHER_TYPES");
    EXPECT_FAILURE(create(clugInfo_variants_h(), "tally"), CL_INVALID_KERNEL_DEFINITION, "`tally`");
    EXPECT_TEXT(cluGetLastError(), "OTHER_TYPES");
    EXPECT(answer() == 1);
}

void test_swapped_parameters_fail_alone(void) {
    start("-D SWAPPED");
    EXPECT_FAILURE(create(clugInfo_variants_h(), "subtract"), CL_INVALID_KERNEL_DEFINITION,
                   "kernel `subtract`, parameter `a`: generated as parameter 2, but this device "
                   "compiled `b` there");
    EXPECT(answer() == 1);
}

static void expect_mismatch(const char *options, const char *kernel, const char *part) {
    start(options);
    for (int call = 0; call < 2; call++) {
        EXPECT_FAILURE(create(clugInfo_variants_h(), kernel), CL_INVALID_KERNEL_DEFINITION, part);
        EXPECT_NO_TEXT(cluGetLastError(), "negative");
        EXPECT_NO_TEXT(cluGetLastError(), "clu_check");
    }
    cl_program program = clugGet_variants_h(NULL);
    EXPECT_TEXT(cluGetBuildErrors(program), part);
    EXPECT_TEXT(cluGetBuildInfo(program, NULL, NULL).log, part);
    EXPECT(builds == 2);
}

void test_another_parameter_type_is_refused(void) {
    expect_mismatch(
        "-D REAL=int", "advance",
        "kernel `advance`, parameter `x`: generated for float, but this device compiled "
        "another type");
}

void test_another_layout_is_refused(void) { expect_mismatch("-D TRAIL=3", "push", "`Particle`"); }

void test_another_field_type_is_refused(void) {
    expect_mismatch("-D CHARGE=int", "push", "`charge`");
}

void test_an_error_hides_the_checks(void) {
    start("-D BROKEN -D TRAIL=3");
    EXPECT_FAILURE(create(clugInfo_variants_h(), "push"), CL_BUILD_PROGRAM_FAILURE, "inner.h:4:");
    EXPECT_NO_TEXT(cluGetLastError(), "clu_check");
    EXPECT(builds == 1);
}

void test_argument_info_is_compared(void) {
    static const char *const faults[][2] = {
        {"count", "kernel `count`: generated with 1 parameter, but this device compiled 2"},
        {"type", "parameter `data`: generated for float, but this device compiled int"},
        {"space", "generated for global memory, but this device compiled local memory"},
        {"constness", "generated with `const`, but this device compiled it without"},
        {"access", "generated as read_only, but this device compiled it as write_only"}};
    start("-D CHANGED");
    for (int i = 0; i < 5; i++)
        EXPECT_FAILURE(create(clugInfo_bare_h(), faults[i][0]), CL_INVALID_KERNEL_DEFINITION,
                       faults[i][1]);
    EXPECT_OK(create(clugInfo_bare_h(), "same"));
}

void test_goes_on_without_argument_info(void) {
    start("-D CHANGED");
    EXPECT_OK(create(clugInfo_bare_h(), "type"));
    EXPECT_STATUS(create(clugInfo_bare_h(), "count"), CL_INVALID_KERNEL_DEFINITION);
    EXPECT(answer() == 1);
}
