/* ---- Building programs ----
 *
 * The cluBuild functions build in the default context. The caller releases the program, which is
 * returned after a failed build too, for cluGetBuildErrors(). For source, NULL `compile_options`
 * means those of cluInitialize(), and the environment variable CLU_BUILD_OPTIONS is appended.
 */

/** Builds one text. A `source_length` of 0 means that it ends in a NUL. */
CLU_API_ENTRY cl_program CLU_API_CALL cluBuildSource(const char *in_source, size_t source_length,
                                                     const char *compile_options,
                                                     cl_int *errcode_ret);

/** Builds texts that follow each other. `source_length` may be NULL if they end in NULs. */
CLU_API_ENTRY cl_program CLU_API_CALL cluBuildSourceArray(cl_uint num_sources, const char **sources,
                                                          const size_t *source_length,
                                                          const char *compile_options,
                                                          cl_int *errcode_ret);

/** Builds a source file. Gives CL_INVALID_VALUE if it cannot be read. */
CLU_API_ENTRY cl_program CLU_API_CALL cluBuildSourceFromFile(const char *file_name,
                                                             const char *compile_options,
                                                             cl_int *errcode_ret);

/** Builds a driver's own binary for the context's first device. Such a binary has no checksum, and
 *  a damaged one crashes some drivers. */
CLU_API_ENTRY cl_program CLU_API_CALL cluBuildBinary(size_t binary_length,
                                                     const unsigned char *in_binary,
                                                     const char *compile_options,
                                                     cl_int *errcode_ret);

/** Builds a driver's own binaries, one for each device in the order of CL_CONTEXT_DEVICES. */
CLU_API_ENTRY cl_program CLU_API_CALL cluBuildBinaryArray(cl_uint num_binaries,
                                                          const size_t *binary_length,
                                                          const unsigned char **binaries,
                                                          const char *compile_options,
                                                          cl_int *errcode_ret);

/** Builds a driver's own binary from a file. Gives CL_INVALID_VALUE if it cannot be read. */
CLU_API_ENTRY cl_program CLU_API_CALL cluBuildBinaryFromFile(const char *file_name,
                                                             const char *compile_options,
                                                             cl_int *errcode_ret);

/** What a program's build had to say: after a failure the device, the options and the log, with
 *  positions in the user's own files; after a success any warnings, and why a generated kernel
 *  cannot be used. Never NULL. The text lasts until this thread calls the function again. */
CLU_API_ENTRY const char *CLU_API_CALL cluGetBuildErrors(cl_program program);

/** How a build went on one device. */
typedef struct {
    cl_build_status status;
    /** The options that the driver was given. */
    const char *options;
    /** The driver's log, with positions in the user's own files. */
    const char *log;
} clu_build_info;

/** How a program's build went on `device`; NULL means the program's first device. The texts are
 *  never NULL, and last until this thread calls the function again. */
CLU_API_ENTRY clu_build_info CLU_API_CALL cluGetBuildInfo(cl_program program, cl_device_id device,
                                                          cl_int *errcode_ret);
