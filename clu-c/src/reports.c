/* ---- Telling how a build went ---- */

/* The build of any program: a generated one's as it was noted, another's as the driver tells it. */
typedef struct {
    clu_program *generated;
    clu_build asked;
    clu_text asked_source;
    const clu_build *build;
    const char *name, *source;
} clu_build_view;

/* clu_close_view() follows, whatever the status. */
static cl_int clu_open_view(clu_build_view *view, cl_program handle) {
    memset(view, 0, sizeof *view);
    if (!handle) return CL_INVALID_PROGRAM;
    view->generated = clu_hold_by_handle(handle);
    if (view->generated) {
        view->build = &view->generated->build;
        view->name = clu_str(&view->generated->name);
        view->source = clu_str(&view->generated->source);
        return CL_SUCCESS;
    }
    clu_build *build = &view->asked;
    build->handle = handle;
    cl_int status = clu_collect_results(build);
    if (status != CL_SUCCESS) return status;
    for (cl_uint i = 0; i < build->devices.count; i++)
        if (build->results[i].status != CL_BUILD_SUCCESS) build->status = CL_BUILD_PROGRAM_FAILURE;
    CLU_QUERY_TEXT(status, &build->options, clGetProgramBuildInfo, handle, build->devices.ids[0],
                   CL_PROGRAM_BUILD_OPTIONS);
    CLU_QUERY_TEXT(status, &view->asked_source, clGetProgramInfo, handle, CL_PROGRAM_SOURCE);
    view->build = build;
    view->name = "";
    view->source = clu_str(&view->asked_source);
    return CL_SUCCESS;
}

static void clu_close_view(clu_build_view *view) {
    clu_drop_program(view->generated);
    clu_forget_build(&view->asked);
    clu_text_free(&view->asked_source);
}

/* Adds a line for each kernel that was found unusable. */
static void clu_describe_verdicts(clu_text *text, clu_program *program) {
    /* One part of a split program lacks the kernels of the others, which is no fault. */
    const int is_split = strstr(clu_str(&program->options), CLU_PART_OPTION) != NULL;
    clu_lock(&program->lock);
    for (cl_uint i = 0; i < program->kernel_count; i++) {
        if (is_split && !program->kernels[i].is_wanted) continue;
        const char *name = clu_str(&program->kernels[i].name);
        const char *fault = clu_fault_of(&program->kernels[i].verdict, program->build.handle, name);
        if (!fault) continue;
        clu_append_kernel_message(text, name, fault);
        clu_end_line(text);
    }
    clu_unlock(&program->lock);
}

const char *CLU_API_CALL cluGetBuildErrors(cl_program program) {
    clu_text text = CLU_EMPTY_TEXT;
    clu_build_view view;
    /* Without a program, the call that should have made one has said why. */
    if (clu_open_view(&view, program) != CL_SUCCESS)
        clu_append(&text, cluGetLastError());
    else
        clu_describe_build(&text, view.build, view.name, view.source);
    if (view.generated) clu_describe_verdicts(&text, view.generated);
    clu_close_view(&view);
    return clu_keep(CLU_SLOT_BUILD_ERRORS, &text);
}

static cl_int clu_fill_build_info(clu_build_info *info, const clu_build_view *view,
                                  cl_device_id device) {
    const clu_build *build = view->build;
    cl_uint index = device ? clu_device_index(&build->devices, device) : 0;
    if (index == build->devices.count)
        return clu_fail(CL_INVALID_DEVICE, "the program was not made for this device");
    clu_text options = CLU_EMPTY_TEXT;
    clu_append(&options, clu_str(&build->options));
    clu_log log = clu_device_log(build, index, view->source);
    info->status = build->results[index].status;
    info->options = clu_keep(CLU_SLOT_BUILD_OPTIONS, &options);
    info->log = clu_keep(CLU_SLOT_BUILD_LOG, &log.shown);
    clu_log_free(&log);
    return CL_SUCCESS;
}

clu_build_info CLU_API_CALL cluGetBuildInfo(cl_program program, cl_device_id device,
                                            cl_int *errcode_ret) {
    clu_build_info info = {CL_BUILD_NONE, "", ""};
    clu_build_view view;
    cl_int status = clu_open_view(&view, program);
    if (!program) clu_fail(status, "the program is NULL");
    if (status == CL_SUCCESS) status = clu_fill_build_info(&info, &view, device);
    clu_close_view(&view);
    clu_report(errcode_ret, status);
    return info;
}
