/* ---- Generated programs that the caller owns ---- */

/** Builds a generated program that nothing else shares, for `device_count` of the context's devices,
 *  or for all if that is 0. A NULL `context` is the default one, and `build` may be NULL.
 *
 *  It lasts until cluReleaseProgram(), which frees all that was built; cluReleasePrograms() and
 *  cluRelease() leave it alone. It is returned after a failed build too, for cluGetBuildErrors(). */
CLU_API_ENTRY cl_program CLU_API_CALL cluCreateProgram(const clu_program_info *info,
                                                       cl_context context, cl_uint device_count,
                                                       const cl_device_id *devices,
                                                       const clu_build_params *build,
                                                       cl_int *errcode_ret);

/** What clugCreateFrom_K() calls: as cluCreateKernel(), from a build of `info` that exists. Gives
 *  CL_INVALID_PROGRAM for another program, and for another variant than the kernel's. */
CLU_API_ENTRY cl_kernel CLU_API_CALL cluCreateKernelFrom(const clu_program_info *info,
                                                         cl_uint index, cl_program program,
                                                         cl_program *out_program,
                                                         cl_int *errcode_ret);
