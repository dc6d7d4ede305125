#include "harness.h"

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

void test_build_errors_tell_of_refused_kernels(void) {
    start("-D REAL=int -D WITHOUT_EXTRA");
    clugCreate_advance(NULL);
    const char *errors = cluGetBuildErrors(clugCreate_extra(NULL).m_program);
    EXPECT_TEXT(errors, "kernel `advance`, parameter `x`: generated for float");
    EXPECT_TEXT(errors, "kernel `extra`: it does not exist on this device");
}

void test_a_bundle_built_as_plain_source_words_its_checks(void) {
    start("-D TRAIL=3");
    const clu_program_info *info = clugInfo_variants_h();
    cl_int status;
    cl_program program =
        cluBuildSourceArray(info->source_count, (const char **)info->source, NULL, NULL, &status);
    EXPECT_FAILURE(status, CL_INVALID_KERNEL_DEFINITION, "type `Particle`: generated with 12 bytes");
    EXPECT_TEXT(cluGetBuildInfo(program, NULL, NULL).log, "type `Particle`");
    EXPECT_OK(clReleaseProgram(program));
}
