/* ---- Building a bundle, and telling a fault in the source from a failed check ---- */

/* What stays the same from one attempt to the next. */
typedef struct {
    cl_context context;
    cl_device_id only; /* The device to build for, or NULL for all. */
} clu_site;

/* Whether NVIDIA's assembler refused the argument info that its compiler writes for a kernel
 * without parameters. */
static int clu_failed_over_argument_info(const clu_build *build) {
    for (cl_uint i = 0; i < build->devices.count && build->status != CL_SUCCESS; i++)
        if (strstr(clu_str(&build->results[i].log), "Parsing error near '}'")) return 1;
    return 0;
}

/* Adds the options that the compiler of these devices needs. */
static void clu_append_workarounds(clu_text *options, const clu_devices *devices) {
    int quirks = 0, all_have_images = 1, has_remote = 0;
    for (cl_uint i = 0; i < devices->count; i++) {
        cl_bool has_images = CL_FALSE;
        clGetDeviceInfo(devices->ids[i], CL_DEVICE_IMAGE_SUPPORT, sizeof has_images, &has_images,
                        NULL);
        all_have_images &= has_images != CL_FALSE;
        quirks |= clu_quirks_of(devices->ids[i]);
        has_remote |= clu_is_remote(devices->ids[i]);
    }
    if ((quirks & CLU_QUIRK_HIDES_IMAGE_FUNCTIONS) && all_have_images)
        clu_append(options, " -D__opencl_c_images=1");
    /* Keeps PoCL from printing a count of errors that may be only a failed check. It takes this
     * option of clang's only as part of a -D, and splits that at the tab. A remote device may have
     * any vendor's compiler. */
    if ((quirks & CLU_QUIRK_PRINTS_ERROR_COUNT) && !has_remote)
        clu_append(options, " -Dclu_quiet\t-fno-caret-diagnostics");
}

static cl_int clu_compile_adapted(clu_build *build, clu_site site, const char *source, size_t size,
                                  const char *options) {
    clu_devices devices = {NULL, 0};
    clu_text all = CLU_EMPTY_TEXT;
    cl_int status = clu_context_devices(site.context, &devices);
    clu_append(&all, options);
    clu_append_workarounds(&all, &devices);
    free(devices.ids);
    if (all.failed) status = clu_out_of_memory();
    if (status == CL_SUCCESS)
        status = clu_compile(build, site.context, source, size, clu_str(&all), site.only);
    if (status == CL_SUCCESS && build->options.size) {
        build->options.size = strlen(options);
        build->options.bytes[build->options.size] = '\0';
    }
    clu_text_free(&all);
    return status;
}

/* Replaces `build` by a new one, without argument info if the driver fails over it. */
static cl_int clu_attempt(clu_build *build, clu_site site, const char *source, size_t size,
                          const char *options) {
    clu_release_build(build);
    cl_int status = clu_compile_adapted(build, site, source, size, options);
    if (status != CL_SUCCESS || !clu_failed_over_argument_info(build)) return status;
    clu_release_build(build);
    clu_text fewer = CLU_EMPTY_TEXT;
    clu_omit_argument_info(&fewer, options);
    status = fewer.failed
                 ? clu_out_of_memory()
                 : clu_compile_adapted(build, site, source, size, clu_str(&fewer));
    clu_text_free(&fewer);
    return status;
}

static int clu_fails_whole_program(const clu_checks *checks) {
    clu_mismatches told = clu_mismatches_of(checks, CLU_ABOUT_PROGRAM, "");
    int fails = told.count || told.lines.failed;
    clu_text_free(&told.lines);
    return fails;
}

/* Builds without the checks that fail, which it notes. A compiler may stop after some errors, so
 * only a build that succeeds has shown them all. */
static cl_int clu_build_past_checks(clu_build *build, clu_checks *checks, clu_site site,
                                    const clu_text *bundle, const char *options) {
    clu_text remaining = CLU_EMPTY_TEXT;
    clu_text explaining = CLU_EMPTY_TEXT;
    clu_append_bytes(&remaining, bundle->bytes, bundle->size);
    clu_append_format(&explaining, "%s -D clu_explain", options);
    cl_int status = remaining.failed || explaining.failed ? clu_out_of_memory() : CL_SUCCESS;
    for (int can_go_on = status == CL_SUCCESS; can_go_on;) {
        status = clu_attempt(build, site, remaining.bytes, remaining.size, clu_str(&explaining));
        if (status != CL_SUCCESS || build->status == CL_SUCCESS) break;
        clu_log log = clu_joint_log(build, clu_str(bundle));
        can_go_on = clu_strike_checks(checks, &log.check_lines, remaining.bytes) &&
                    !clu_fails_whole_program(checks);
        clu_log_free(&log);
    }
    clu_text_free(&remaining);
    clu_text_free(&explaining);
    return status;
}

/* What the user's code leaves open shows only in the checks that follow it. If that code fails
 * alone, its build takes the place of the failed `build`. */
static cl_int clu_try_user_code(clu_build *build, clu_site site, const clu_text *bundle,
                                const char *options) {
    clu_build alone;
    memset(&alone, 0, sizeof alone);
    cl_int status = clu_attempt(&alone, site, clu_str(bundle), build->checks.user_size, options);
    int is_culprit = status == CL_SUCCESS && alone.status != CL_SUCCESS;
    clu_release_build(is_culprit ? build : &alone);
    if (is_culprit) *build = alone;
    return status;
}

static int clu_only_checks_failed(const clu_build *build, const char *source) {
    if (build->status == CL_SUCCESS) return 0;
    clu_log log = clu_joint_log(build, source);
    int only_checks = log.check_lines.size && !log.blames_source;
    clu_log_free(&log);
    return only_checks;
}

/* Fills an empty `build`. `only` is the device to build for, or NULL for all. */
static cl_int clu_compile_bundle(clu_build *build, cl_context context, const clu_text *bundle,
                                 const char *options, cl_device_id only) {
    const clu_site site = {context, only};
    clu_checks checks;
    cl_int status = clu_read_checks(&checks, clu_str(bundle))
                        ? clu_attempt(build, site, clu_str(bundle), bundle->size, options)
                        : clu_out_of_memory();
    int has_failed_checks = status == CL_SUCCESS && clu_only_checks_failed(build, clu_str(bundle));
    if (has_failed_checks) status = clu_build_past_checks(build, &checks, site, bundle, options);
    build->checks = checks;
    if (has_failed_checks && status == CL_SUCCESS && build->status != CL_SUCCESS)
        status = clu_try_user_code(build, site, bundle, options);
    if (status != CL_SUCCESS) clu_release_build(build);
    return status;
}
