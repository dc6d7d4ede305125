/* ---- One build, and the words for how it went ---- */

typedef struct {
    cl_build_status status;
    clu_text log; /* As the driver wrote it. */
} clu_device_build;

typedef struct {
    cl_program handle;
    cl_int status; /* What clBuildProgram gave. */
    clu_text options;
    clu_text choices; /* In words, if its program has any. */
    clu_devices devices;
    clu_device_build *results; /* One for each device. */
    clu_checks checks;         /* Of a generated program that was built from source. */
} clu_build;

/* Frees what describes a build, and leaves the program to whoever owns it. */
static void clu_forget_build(clu_build *build) {
    for (cl_uint i = 0; build->results && i < build->devices.count; i++)
        clu_text_free(&build->results[i].log);
    free(build->results);
    free(build->devices.ids);
    clu_text_free(&build->options);
    clu_text_free(&build->choices);
    clu_free_checks(&build->checks);
    memset(build, 0, sizeof *build);
}

static void clu_release_build(clu_build *build) {
    if (build->handle) clReleaseProgram(build->handle);
    clu_forget_build(build);
}

/* Asks the driver for the devices of `build->handle`, and for the status and log of each. */
static cl_int clu_collect_results(clu_build *build) {
    clu_text answer = CLU_EMPTY_TEXT;
    cl_int status;
    CLU_QUERY_BYTES(status, &answer, clGetProgramInfo, build->handle, CL_PROGRAM_DEVICES);
    build->devices = clu_devices_from(&answer);
    if (status == CL_SUCCESS && !build->devices.count) status = CL_INVALID_PROGRAM;
    if (status != CL_SUCCESS) return clu_check(status, "clGetProgramInfo");
    build->results = (clu_device_build *)calloc(build->devices.count, sizeof *build->results);
    if (!build->results) return clu_out_of_memory();
    for (cl_uint i = 0; i < build->devices.count; i++) {
        clu_device_build *result = &build->results[i];
        result->status = CL_BUILD_NONE;
        clGetProgramBuildInfo(build->handle, build->devices.ids[i], CL_PROGRAM_BUILD_STATUS,
                              sizeof result->status, &result->status, NULL);
        CLU_QUERY_TEXT(status, &result->log, clGetProgramBuildInfo, build->handle,
                       build->devices.ids[i], CL_PROGRAM_BUILD_LOG);
    }
    return CL_SUCCESS;
}

/* Builds a new program, from source or binaries, into an empty `build` that then owns it. A refusal
 * by the compiler is no failure of this function: it is in `build->status`. `only` is the device
 * to build for, or NULL for all. */
static cl_int clu_run_build(clu_build *build, cl_program handle, const char *options,
                            cl_device_id only) {
    build->handle = handle;
    clu_append(&build->options, options);
    build->status = clBuildProgram(handle, only != NULL, only ? &only : NULL, options, NULL, NULL);
    cl_int status = build->options.failed ? clu_out_of_memory() : clu_collect_results(build);
    if (status != CL_SUCCESS) clu_release_build(build);
    /* PoCL reports a failure for the devices that it did not try too. */
    for (cl_uint i = 0; only && i < build->devices.count; i++) {
        if (build->devices.ids[i] != only)
            build->results[i].status = CL_BUILD_NONE;
        else if (build->status != CL_SUCCESS)
            build->results[i].status = CL_BUILD_ERROR;
    }
    return status;
}

static cl_int clu_compile(clu_build *build, cl_context context, const char *source, size_t size,
                          const char *options, cl_device_id only) {
    cl_int status;
    /* Drivers disagree on an empty text. */
    if (!size) source = "\n";
    cl_program handle =
        clCreateProgramWithSource(context, 1, &source, size ? &size : NULL, &status);
    if (status != CL_SUCCESS) return clu_check(status, "clCreateProgramWithSource");
    return clu_run_build(build, handle, options, only);
}

#define CLU_EMPTY_LOG {CLU_EMPTY_TEXT, CLU_EMPTY_TEXT, CLU_EMPTY_TEXT, 0}

/* What the logs of all devices say. The caller frees it. */
static clu_log clu_joint_log(const clu_build *build, const char *source) {
    clu_log log = CLU_EMPTY_LOG;
    for (cl_uint i = 0; i < build->devices.count; i++)
        clu_read_log(&log, clu_str(&build->results[i].log), source, build->devices.ids[i]);
    return log;
}

/* The words for the checks that stopped a build, if nothing else did. The caller frees them. */
static clu_text clu_blame_checks(const clu_build *build, const clu_log *log, const char *source) {
    clu_mismatches told = CLU_NO_MISMATCHES;
    if (log->blames_source || !log->check_lines.size) return told.lines;
    if (clu_row_count(&build->checks)) return clu_all_mismatches(&build->checks).lines;
    /* The caller has built a bundle as its own source. */
    clu_checks checks;
    clu_read_checks(&checks, source);
    clu_strike_checks(&checks, &log->check_lines, NULL);
    told = clu_all_mismatches(&checks);
    clu_free_checks(&checks);
    return told.lines;
}

/* What the log of device number `index` says. The caller frees it. Errors in the checks alone are
 * shown at its end, in the compiler's words if they are on lines that check nothing. */
static clu_log clu_device_log(const clu_build *build, cl_uint index, const char *source) {
    clu_log log = CLU_EMPTY_LOG;
    clu_read_log(&log, clu_str(&build->results[index].log), source, build->devices.ids[index]);
    if (log.blames_source || !log.check_lines.size) return log;
    clu_text mismatches = clu_blame_checks(build, &log, source);
    clu_end_line(&log.shown);
    clu_append(&log.shown, clu_str(mismatches.size ? &mismatches : &log.check_errors));
    clu_text_free(&mismatches);
    return log;
}

static void clu_describe_failure(clu_text *text, const clu_build *build, cl_uint index,
                                 const char *name, const clu_log *log, const char *source) {
    clu_text mismatches = clu_blame_checks(build, log, source);
    cl_device_id device = build->devices.ids[index];
    clu_append_format(text, *name ? "`%s` " : "the program%s ", name);
    clu_append(text, mismatches.size ? "does not have its generated interface on "
                                     : "failed to build on ");
    clu_append_device_text(text, device, CL_DEVICE_NAME);
    clu_append_format(text, " with options `%s`", clu_str(&build->options));
    if (build->choices.size) clu_append_format(text, " (choices: %s)", clu_str(&build->choices));
    if (build->status != CL_BUILD_PROGRAM_FAILURE)
        clu_append_format(text, " (%s)", cluPrintError(build->status));
    clu_append(text, ":\n");
    if (!mismatches.size)
        clu_explain_standard(text, device, clu_str(&build->options), log->blames_source);
    size_t before = text->size;
    clu_append_trimmed(text, clu_str(mismatches.size ? &mismatches : &log->shown));
    if (text->size == before) clu_append(text, "the driver's log is empty");
    clu_text_free(&mismatches);
}

/* Adds an account of each device on which a build failed, or the logs of one that succeeded. */
static void clu_describe_build(clu_text *text, const clu_build *build, const char *name,
                               const char *source) {
    int has_culprit = 0;
    for (cl_uint i = 0; i < build->devices.count; i++)
        has_culprit |= build->results[i].status == CL_BUILD_ERROR;
    for (cl_uint i = 0; i < build->devices.count; i++) {
        if (has_culprit && build->results[i].status != CL_BUILD_ERROR) continue;
        clu_log log = clu_device_log(build, i, source);
        if (build->status == CL_SUCCESS)
            clu_append_trimmed(text, clu_str(&log.shown));
        else
            clu_describe_failure(text, build, i, name, &log, source);
        clu_end_line(text);
        clu_log_free(&log);
    }
}

/* Gives the status of a build, and leaves a message if it failed. */
static cl_int clu_check_build(const clu_build *build, const char *name, const char *source) {
    if (build->status == CL_SUCCESS) return CL_SUCCESS;
    clu_log log = clu_joint_log(build, source);
    clu_text mismatches = clu_blame_checks(build, &log, source);
    cl_int status = mismatches.size ? CL_INVALID_KERNEL_DEFINITION : build->status;
    clu_text_free(&mismatches);
    clu_log_free(&log);
    clu_text account = CLU_EMPTY_TEXT, message = CLU_EMPTY_TEXT;
    clu_describe_build(&account, build, name, source);
    clu_append_trimmed(&message, clu_str(&account));
    clu_keep(CLU_SLOT_ERROR, &message);
    clu_text_free(&account);
    return status;
}
