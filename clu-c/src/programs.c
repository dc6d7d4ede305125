/* ---- Building generated programs and creating their kernels ---- */

/* One build of a program: its variant's description, with any source that is added. */
typedef struct {
    clu_program_info info;
    cl_context context;
    clu_text source, options;
    const char *text;       /* The one piece of its source. */
    clu_build_params build; /* As given, or with the options of the default context. */
} clu_selection;

/* Fills a zeroed `selection`. `variant` is a generic kernel's. */
static cl_int clu_select(clu_selection *selection, const clu_program_info *info,
                         const clu_build_params *build, const char *variant) {
    clu_combination combination = {NULL, 0};
    cl_int status = CL_SUCCESS;
    if (info->choice_count || (build->settings && *build->settings))
        status = clu_compose_choices(&selection->options, info, build, variant);
    else
        clu_compose_options(&selection->options, info, build->options);
    if (status == CL_SUCCESS)
        status = selection->options.failed
                     ? clu_out_of_memory()
                     : clu_read_combination(&combination, info, clu_str(&selection->options));
    free(combination.values);
    if (status != CL_SUCCESS) return status;
    selection->info = info->variants ? info->variants[combination.variant] : *info;
    if (!clu_adds_source(build)) return CL_SUCCESS;
    status = clu_compose_source(&selection->source, info, build);
    selection->text = clu_str(&selection->source);
    selection->info.source = &selection->text;
    selection->info.source_count = 1;
    return status;
}

/* The same in a context, which may stand for the default one. */
static cl_int clu_select_in(clu_selection *selection, const clu_program_info *info,
                            const clu_session *session, cl_context context, clu_build_params build,
                            const char *variant) {
    if (!info) {
        clu_fail(CL_INVALID_VALUE, "the program's description is NULL");
        return CL_INVALID_VALUE;
    }
    if (!context && !session) return clu_not_initialized();
    selection->context = context ? context : session->context;
    if (!build.options && session && selection->context == session->context)
        build.options = clu_str(&session->options);
    selection->build = build;
    return clu_select(selection, info, &build, variant);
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
static void clu_note_demands(clu_program *program, const clu_program_info *info, cl_uint index,
                             cl_kernel kernel) {
    const clu_devices *devices = &program->build.devices;
    if (program->kernels[index].demands) return;
    clu_demands *demands = (clu_demands *)calloc(devices->count, sizeof *demands);
    for (cl_uint i = 0; demands && i < devices->count; i++)
        if (!program->only || program->only == devices->ids[i])
            demands[i] = clu_query_demands(kernel, &info->kernels[index], devices->ids[i]);
    clu_lock(&clu_table_lock);
    program->kernels[index].demands = demands;
    clu_unlock(&clu_table_lock);
}

/* The caller holds the lock of the program, which is built. */
static cl_int clu_create_verified(cl_kernel *kernel, clu_program *program,
                                  const clu_program_info *info, cl_uint index) {
    const clu_kernel_info *wanted = &info->kernels[index];
    clu_kernel_entry *entry = &program->kernels[index];
    clu_verdict *verdict = &entry->verdict;
    entry->is_wanted = 1;
    cl_int status = clu_verify_kernel(verdict, &program->build, wanted);
    if (status != CL_SUCCESS) return status;
    if (verdict->outcome == CLU_ABSENT && wanted->condition && !verdict->detail.size)
        clu_append_format(&verdict->detail, "this build of `%s` lacks it: it exists only if %s",
                          info->name, wanted->condition);
    status = clu_check_verdict(verdict, &program->build, wanted->name);
    if (status == CL_SUCCESS && !entry->lacking.size)
        status = clu_find_lacking(&entry->lacking, program->build.handle, wanted);
    if (status != CL_SUCCESS) return status;
    *kernel = clu_create_by_name(program->build.handle, wanted->name, &status);
    if (*kernel) clu_note_demands(program, info, index, *kernel);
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

/* The same, on whichever devices have the kernel. `program` may be a part. */
static cl_int clu_prepare_anywhere(cl_program *handle, cl_kernel *kernel, clu_program *program,
                                   const clu_program_info *info, cl_uint index,
                                   const clu_offer *offer) {
    if (!kernel) return clu_prepare_entry(handle, NULL, program, info, index, offer);
    if (!program->whole) {
        cl_int status = clu_prepare_entry(handle, kernel, program, info, index, offer);
        if (status == CL_SUCCESS || !*handle || program->build.devices.count == 1) return status;
    }
    /* If no device has it, the entry's own failure is told. */
    return clu_prepare_parts(handle, kernel, program->whole ? program->whole : program, info, index)
               ? CL_SUCCESS
               : clu_prepare_entry(handle, kernel, program, info, index, offer);
}

/* Writes a generated program and, unless `kernel` is NULL, a new object for one of its kernels. */
static cl_int clu_prepare(cl_program *handle, cl_kernel *kernel, const clu_program_info *info,
                          cl_uint index, cl_context context, const clu_build_params *build,
                          const clu_offer *offer) {
    clu_session *session = clu_hold_session();
    clu_program *program = NULL;
    clu_selection selection;
    memset(&selection, 0, sizeof selection);
    cl_int status =
        clu_select_in(&selection, info, session, context, build ? *build : CLU_DEFAULT_BUILD,
                      kernel ? info->kernels[index].variant : NULL);
    if (status == CL_SUCCESS) {
        unsigned long part = kernel ? clu_part_number(info, index, &selection.build) : 0;
        info = &selection.info;
        if (part && clu_keeps_file(info, selection.context)) part = 0;
        program = clu_hold_program(info, selection.context, clu_str(&selection.options), part);
        if (program && offer && info->choice_count) clu_keep_file(program, offer);
        status = program ? clu_prepare_anywhere(handle, kernel, program, info, index, offer)
                         : clu_out_of_memory();
    }
    clu_text_free(&selection.source);
    clu_text_free(&selection.options);
    clu_drop_program(program);
    clu_drop_session(session);
    return status;
}

cl_program CLU_API_CALL cluGetProgramWith(const clu_program_info *info, cl_context context,
                                          const clu_build_params *build, cl_int *errcode_ret) {
    cl_program handle = NULL;
    clu_report(errcode_ret, clu_prepare(&handle, NULL, info, 0, context, build, NULL));
    return handle;
}

cl_program CLU_API_CALL cluLoadClubinWith(const clu_program_info *info, cl_context context,
                                          const clu_build_params *build, const char *path,
                                          const void *bytes, size_t size, cl_int *errcode_ret) {
    const clu_offer offer = {path ? path : "the .clubin", path, (const unsigned char *)bytes,
                             bytes ? size : 0};
    cl_program handle = NULL;
    clu_report(errcode_ret, clu_prepare(&handle, NULL, info, 0, context, build, &offer));
    return handle;
}

cl_kernel CLU_API_CALL cluCreateKernelWith(const clu_program_info *info, cl_uint index,
                                           cl_context context, const clu_build_params *build,
                                           cl_program *out_program, cl_int *errcode_ret) {
    cl_program handle = NULL;
    cl_kernel kernel = NULL;
    cl_int status = CL_INVALID_VALUE;
    if (!info || index >= info->kernel_count) {
        clu_fail(status, "the program has no kernel number %u", (unsigned)index);
    } else {
        status = clu_prepare(&handle, &kernel, info, index, context, build, NULL);
        if (status != CL_SUCCESS) clu_blame_kernel(status, info->kernels[index].name);
    }
    if (out_program) *out_program = handle;
    clu_report(errcode_ret, status);
    return kernel;
}

static clu_build_params clu_only_options(const char *options) {
    clu_build_params build = CLU_DEFAULT_BUILD;
    build.options = options;
    return build;
}

cl_program CLU_API_CALL cluGetProgram(const clu_program_info *info, cl_context context,
                                      const char *options, cl_int *errcode_ret) {
    const clu_build_params build = clu_only_options(options);
    return cluGetProgramWith(info, context, &build, errcode_ret);
}

cl_program CLU_API_CALL cluLoadClubinFile(const clu_program_info *info, cl_context context,
                                          const char *options, const char *path,
                                          cl_int *errcode_ret) {
    const clu_build_params build = clu_only_options(options);
    if (path) return cluLoadClubinWith(info, context, &build, path, NULL, 0, errcode_ret);
    clu_report(errcode_ret, clu_fail(CL_INVALID_VALUE, "the path is NULL"));
    return NULL;
}

cl_program CLU_API_CALL cluLoadClubinBytes(const clu_program_info *info, cl_context context,
                                           const char *options, const void *bytes, size_t size,
                                           cl_int *errcode_ret) {
    const clu_build_params build = clu_only_options(options);
    return cluLoadClubinWith(info, context, &build, NULL, bytes, size, errcode_ret);
}

cl_kernel CLU_API_CALL cluCreateKernel(const clu_program_info *info, cl_uint index,
                                       cl_context context, const char *options,
                                       cl_program *out_program, cl_int *errcode_ret) {
    const clu_build_params build = clu_only_options(options);
    return cluCreateKernelWith(info, index, context, &build, out_program, errcode_ret);
}

const clu_kernel_info *CLU_API_CALL cluFindKernelInfo(const clu_program_info *info,
                                                      const char *name) {
    for (cl_uint i = 0; info && name && i < info->kernel_count; i++)
        if (strcmp(info->kernels[i].name, name) == 0) return &info->kernels[i];
    return NULL;
}
