/* ---- Building generated programs and creating their kernels ---- */

/* Writes the entry for a program with a reference for the caller, or NULL. It may not be built. */
static cl_int clu_find_program(clu_program **program, const clu_program_info *info,
                               const clu_session *session, cl_context context, const char *extra) {
    *program = NULL;
    if (!info) return clu_fail(CL_INVALID_VALUE, "the program's description is NULL");
    if (!context && !session) return clu_not_initialized();
    if (!context) context = session->context;
    if (!extra && session && context == session->context) extra = clu_str(&session->options);
    clu_text options = CLU_EMPTY_TEXT;
    clu_compose_options(&options, info, extra);
    if (!options.failed) *program = clu_hold_program(info, context, clu_str(&options));
    clu_text_free(&options);
    return *program ? CL_SUCCESS : clu_out_of_memory();
}

/* Builds an entry unless that is done. The caller holds its lock. */
static cl_int clu_ensure_built(clu_program *program, const clu_program_info *info,
                               const clu_offer *offer) {
    if (!program->build.handle) {
        clu_build build;
        memset(&build, 0, sizeof build);
        cl_int status = clu_obtain_build(&build, program, info, offer);
        if (status != CL_SUCCESS) return status;
        clu_publish_build(program, &build);
    }
    return clu_check_build(&program->build, clu_str(&program->name), clu_str(&program->source));
}

/* Notes what a new kernel object demands, before any argument adds to its local memory. Without
 * the memory for that, each launch asks the driver. */
static void clu_note_demands(clu_program *program, cl_uint index, cl_kernel kernel) {
    const clu_devices *devices = &program->build.devices;
    if (program->kernels[index].demands) return;
    clu_demands *demands = (clu_demands *)calloc(devices->count, sizeof *demands);
    for (cl_uint i = 0; demands && i < devices->count; i++)
        if (!program->only || program->only == devices->ids[i])
            demands[i] = clu_query_demands(kernel, devices->ids[i]);
    clu_lock(&clu_table_lock);
    program->kernels[index].demands = demands;
    clu_unlock(&clu_table_lock);
}

/* The caller holds the lock of the program, which is built. */
static cl_int clu_create_verified(cl_kernel *kernel, clu_program *program,
                                  const clu_program_info *info, cl_uint index) {
    clu_verdict *verdict = &program->kernels[index].verdict;
    cl_int status = clu_verify_kernel(verdict, &program->build, &info->kernels[index]);
    if (status != CL_SUCCESS) return status;
    status = clu_check_verdict(verdict, &program->build, info->kernels[index].name);
    if (status != CL_SUCCESS) return status;
    *kernel = clu_create_by_name(program->build.handle, info->kernels[index].name, &status);
    if (*kernel) clu_note_demands(program, index, *kernel);
    return clu_check(status, "clCreateKernel");
}

static cl_int clu_prepare_entry(cl_program *handle, cl_kernel *kernel, clu_program *program,
                                const clu_program_info *info, cl_uint index,
                                const clu_offer *offer) {
    clu_lock(&program->lock);
    cl_int status = clu_ensure_built(program, info, offer);
    if (status == CL_SUCCESS && kernel) status = clu_create_verified(kernel, program, info, index);
    *handle = program->build.handle;
    clu_unlock(&program->lock);
    return status;
}

/* Writes a generated program and, unless `kernel` is NULL, a new object for one of its kernels. */
static cl_int clu_prepare(cl_program *handle, cl_kernel *kernel, const clu_program_info *info,
                          cl_uint index, cl_context context, const char *options,
                          const clu_offer *offer) {
    clu_session *session = clu_hold_session();
    clu_program *program;
    cl_int status = clu_find_program(&program, info, session, context, options);
    if (program) status = clu_prepare_entry(handle, kernel, program, info, index, offer);
    if (status != CL_SUCCESS && kernel && *handle && program->build.devices.count > 1)
        /* If no device has it, the whole entry's failure is told again. */
        status = clu_prepare_parts(handle, kernel, program, info, index)
                     ? CL_SUCCESS
                     : clu_prepare_entry(handle, kernel, program, info, index, offer);
    clu_drop_program(program);
    clu_drop_session(session);
    return status;
}

cl_program CLU_API_CALL cluGetProgram(const clu_program_info *info, cl_context context,
                                      const char *options, cl_int *errcode_ret) {
    cl_program handle = NULL;
    clu_report(errcode_ret, clu_prepare(&handle, NULL, info, 0, context, options, NULL));
    return handle;
}

cl_program CLU_API_CALL cluLoadClubinFile(const clu_program_info *info, cl_context context,
                                          const char *options, const char *path,
                                          cl_int *errcode_ret) {
    const clu_offer offer = {path, NULL, 0};
    cl_program handle = NULL;
    clu_report(errcode_ret, path ? clu_prepare(&handle, NULL, info, 0, context, options, &offer)
                                 : clu_fail(CL_INVALID_VALUE, "the path is NULL"));
    return handle;
}

cl_program CLU_API_CALL cluLoadClubinBytes(const clu_program_info *info, cl_context context,
                                           const char *options, const void *bytes, size_t size,
                                           cl_int *errcode_ret) {
    const clu_offer offer = {NULL, (const unsigned char *)bytes, bytes ? size : 0};
    cl_program handle = NULL;
    clu_report(errcode_ret, clu_prepare(&handle, NULL, info, 0, context, options, &offer));
    return handle;
}

cl_kernel CLU_API_CALL cluCreateKernel(const clu_program_info *info, cl_uint index,
                                       cl_context context, const char *options,
                                       cl_program *out_program, cl_int *errcode_ret) {
    cl_program handle = NULL;
    cl_kernel kernel = NULL;
    cl_int status;
    if (!info || index >= info->kernel_count)
        status = clu_fail(CL_INVALID_VALUE, "the program has no kernel number %u", (unsigned)index);
    else if ((status = clu_prepare(&handle, &kernel, info, index, context, options, NULL)) !=
             CL_SUCCESS)
        clu_blame_kernel(status, info->kernels[index].name);
    if (out_program) *out_program = handle;
    clu_report(errcode_ret, status);
    return kernel;
}

const clu_kernel_info *CLU_API_CALL cluFindKernelInfo(const clu_program_info *info,
                                                      const char *name) {
    for (cl_uint i = 0; info && name && i < info->kernel_count; i++)
        if (strcmp(info->kernels[i].name, name) == 0) return &info->kernels[i];
    return NULL;
}
