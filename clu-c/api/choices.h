/* ---- Choosing a build at run time: settings, flags and added source ---- */

/** What picks one build of a generated program. A member left zero adds nothing. */
typedef struct {
    /** Options for the driver. A -D or -U of a variant, setting or flag chooses it. NULL means what
     *  it does to cluGetProgram(). */
    const char *options;
    /** More such -D and -U, which also outrank those of CLU_BUILD_OPTIONS. */
    const char *settings;
    /** Macros of any text, such as "OP(a, b)=((a) + (b))", with NULL after the last. */
    const char *const *defines;
    /** Source to put before the program's own, and after it. */
    const char *before, *after;
} clu_build_params;

#define CLU_DEFAULT_BUILD cluGetDefaultBuild()

static CLU_INLINE clu_build_params cluGetDefaultBuild(void) {
    clu_build_params blank = {NULL, NULL, NULL, NULL, NULL};
    return blank;
}

/** As cluGetProgram(). `build` may be NULL. Its texts are not needed after the call. Logs call them
 *  clu_defines, clu_before and clu_after. */
CLU_API_ENTRY cl_program CLU_API_CALL cluGetProgramWith(const clu_program_info *info,
                                                        cl_context context,
                                                        const clu_build_params *build,
                                                        cl_int *errcode_ret);

/** As cluCreateKernel(), for the program that cluGetProgramWith() gives. */
CLU_API_ENTRY cl_kernel CLU_API_CALL cluCreateKernelWith(const clu_program_info *info,
                                                         cl_uint index, cl_context context,
                                                         const clu_build_params *build,
                                                         cl_program *out_program,
                                                         cl_int *errcode_ret);

/** As cluLoadClubinFile() if `path` is not NULL, and else as cluLoadClubinBytes(). */
CLU_API_ENTRY cl_program CLU_API_CALL cluLoadClubinWith(const clu_program_info *info,
                                                        cl_context context,
                                                        const clu_build_params *build,
                                                        const char *path, const void *bytes,
                                                        size_t size, cl_int *errcode_ret);

/** Drops one generated program, as cluReleasePrograms() drops all, or frees one of
 *  cluCreateProgram(). Gives CL_INVALID_PROGRAM for any other program. */
CLU_API_ENTRY cl_int CLU_API_CALL cluReleaseProgram(cl_program program);

/** What the generated function of a setting or a constant calls. `program` is a build of `info`. */
CLU_API_ENTRY cl_long CLU_API_CALL cluEvaluate(const clu_program_info *info,
                                               clu_expression expression, cl_program program,
                                               cl_int *errcode_ret);
