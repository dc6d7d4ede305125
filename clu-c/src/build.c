/* ---- Building the caller's own sources and binaries ---- */

/* Headers from Intel's generator pass this for options, to borrow a program that is built once. */
#define CLU_LEGACY_HEADER_OPTIONS "CLU_GENERATED_BUILD"

/* Hands the program of a build to the caller. `status` tells whether the build could be tried. */
static cl_program clu_hand_over(clu_build *build, cl_int status, const char *name,
                                const char *source, cl_int *errcode_ret) {
    cl_program handle = build->handle;
    clu_report(errcode_ret, status == CL_SUCCESS ? clu_check_build(build, name, source) : status);
    clu_forget_build(build);
    return handle;
}

/* Builds a text, unless `status` tells that getting it failed, and frees it. */
static cl_program clu_build_text(clu_text *source, cl_int status, const char *name,
                                 const char *given_options, cl_int *errcode_ret) {
    clu_session *session = clu_hold_session();
    clu_text options = CLU_EMPTY_TEXT;
    clu_build build;
    memset(&build, 0, sizeof build);
    if (status == CL_SUCCESS && !session) status = clu_not_initialized();
    if (status == CL_SUCCESS) {
        clu_append_options(&options, given_options ? given_options : clu_str(&session->options));
        clu_append_options(&options, clu_variable("CLU_BUILD_OPTIONS"));
        status = source->failed || options.failed
                     ? clu_out_of_memory()
                     : clu_compile(&build, session->context, clu_str(source), source->size,
                                   clu_str(&options), NULL);
    }
    cl_program handle = clu_hand_over(&build, status, name, clu_str(source), errcode_ret);
    clu_text_free(&options);
    clu_text_free(source);
    clu_drop_session(session);
    return handle;
}

static cl_int clu_read_input(clu_text *contents, const char *path) {
    if (!path) return clu_fail(CL_INVALID_VALUE, "the file's name is NULL");
    int error = clu_append_file(contents, path);
    if (error == ENOMEM) return clu_out_of_memory();
    if (!error) return CL_SUCCESS;
    return clu_fail(CL_INVALID_VALUE, "cannot read `%s`: %s", path, strerror(error));
}

cl_program CLU_API_CALL cluBuildSourceArray(cl_uint num_sources, const char **sources,
                                            const size_t *source_length,
                                            const char *compile_options, cl_int *errcode_ret) {
    cl_int status = CL_SUCCESS;
    if (!num_sources || !sources)
        status = clu_fail(CL_INVALID_VALUE, "there is no source to build");
    for (cl_uint i = 0; status == CL_SUCCESS && i < num_sources; i++)
        if (!sources[i]) status = clu_fail(CL_INVALID_VALUE, "source %u is NULL", (unsigned)i);
    if (status == CL_SUCCESS && !source_length && compile_options &&
        strcmp(compile_options, CLU_LEGACY_HEADER_OPTIONS) == 0) {
        const clu_program_info info = CLU_PROGRAM_INFO("", NULL, "", sources, num_sources, NULL, 0);
        return cluGetProgram(&info, NULL, NULL, errcode_ret);
    }
    clu_text source = CLU_EMPTY_TEXT;
    for (cl_uint i = 0; status == CL_SUCCESS && i < num_sources; i++)
        clu_append_bytes(&source, sources[i],
                         source_length && source_length[i] ? source_length[i] : strlen(sources[i]));
    return clu_build_text(&source, status, "", compile_options, errcode_ret);
}

cl_program CLU_API_CALL cluBuildSource(const char *in_source, size_t source_length,
                                       const char *compile_options, cl_int *errcode_ret) {
    return cluBuildSourceArray(1, &in_source, &source_length, compile_options, errcode_ret);
}

cl_program CLU_API_CALL cluBuildSourceFromFile(const char *file_name, const char *compile_options,
                                               cl_int *errcode_ret) {
    clu_text source = CLU_EMPTY_TEXT;
    cl_int status = clu_read_input(&source, file_name);
    return clu_build_text(&source, status, file_name, compile_options, errcode_ret);
}

static cl_int clu_load_binaries(clu_build *build, const clu_session *session, cl_uint count,
                                const size_t *sizes, const unsigned char **binaries,
                                const char *options) {
    if (!session) return clu_not_initialized();
    if (!count || !sizes || !binaries)
        return clu_fail(CL_INVALID_VALUE, "there is no binary to build");
    if (count > session->devices.count) count = session->devices.count;
    for (cl_uint i = 0; i < count; i++)
        if (!sizes[i] || !binaries[i])
            return clu_fail(CL_INVALID_VALUE, "binary %u is empty", (unsigned)i);
    cl_int status;
    cl_program handle = clCreateProgramWithBinary(session->context, count, session->devices.ids,
                                                  sizes, binaries, NULL, &status);
    if (status != CL_SUCCESS) return clu_check(status, "clCreateProgramWithBinary");
    return clu_run_build(build, handle, options ? options : "", NULL);
}

cl_program CLU_API_CALL cluBuildBinaryArray(cl_uint num_binaries, const size_t *binary_length,
                                            const unsigned char **binaries,
                                            const char *compile_options, cl_int *errcode_ret) {
    clu_session *session = clu_hold_session();
    clu_build build;
    memset(&build, 0, sizeof build);
    cl_int status =
        clu_load_binaries(&build, session, num_binaries, binary_length, binaries, compile_options);
    clu_drop_session(session);
    return clu_hand_over(&build, status, "", "", errcode_ret);
}

cl_program CLU_API_CALL cluBuildBinary(size_t binary_length, const unsigned char *in_binary,
                                       const char *compile_options, cl_int *errcode_ret) {
    return cluBuildBinaryArray(1, &binary_length, &in_binary, compile_options, errcode_ret);
}

cl_program CLU_API_CALL cluBuildBinaryFromFile(const char *file_name, const char *compile_options,
                                               cl_int *errcode_ret) {
    clu_text binary = CLU_EMPTY_TEXT;
    cl_program handle = NULL;
    cl_int status = clu_read_input(&binary, file_name);
    if (status == CL_SUCCESS)
        handle = cluBuildBinary(binary.size, (const unsigned char *)binary.bytes, compile_options,
                                &status);
    clu_text_free(&binary);
    clu_report(errcode_ret, status);
    return handle;
}
