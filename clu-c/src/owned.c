/* ---- Generated programs that the caller owns ----
 *
 * Such a program is an entry that no search finds. If its devices are chosen, the entry is never
 * built and only lists them, and each has a part; the caller's handle is then a part's.
 */

static cl_int clu_check_chosen_devices(cl_context context, cl_uint count,
                                       const cl_device_id *chosen) {
    if (count && !chosen) return clu_fail(CL_INVALID_VALUE, "the list of devices is NULL");
    clu_devices all = CLU_NO_DEVICES;
    cl_int status = clu_context_devices(context, &all);
    for (cl_uint i = 0; status == CL_SUCCESS && i < count; i++)
        if (clu_device_index(&all, chosen[i]) == all.count)
            status = clu_fail(CL_INVALID_DEVICE, "device %u is not one of the context's", (unsigned)i);
    free(all.ids);
    return status;
}

/* Writes the handle of the first part, or of the one that fails. */
static cl_int clu_build_parts(cl_program *handle, clu_program *whole, const clu_program_info *info,
                              cl_uint count, const cl_device_id *chosen) {
    clu_text ids = CLU_EMPTY_TEXT;
    clu_append_bytes(&ids, chosen, count * sizeof(cl_device_id));
    whole->build.devices = clu_devices_from(&ids);
    cl_int status = ids.failed ? clu_out_of_memory() : CL_SUCCESS;
    for (cl_uint i = 0; status == CL_SUCCESS && i < count; i++) {
        clu_program *part = clu_hold_part(whole, info, chosen[i]);
        cl_program built = NULL;
        status = part ? clu_prepare_entry(&built, NULL, part, info, 0, NULL) : clu_out_of_memory();
        if (i == 0 || status != CL_SUCCESS) *handle = built;
        clu_drop_program(part);
    }
    return status;
}

static cl_int clu_build_owned(cl_program *handle, const clu_selection *selection, cl_uint count,
                              const cl_device_id *chosen) {
    const clu_program_info *info = &selection->info;
    cl_int status = clu_check_chosen_devices(selection->context, count, chosen);
    if (status != CL_SUCCESS) return status;
    clu_program *whole = clu_new_program(info, selection->context, clu_str(&selection->options),
                                         clu_hash_interface(info));
    if (!whole) return clu_out_of_memory();
    whole->is_owned = 1;
    clu_lock(&clu_table_lock);
    clu_list_program(whole);
    clu_unlock(&clu_table_lock);
    status = count ? clu_build_parts(handle, whole, info, count, chosen)
                   : clu_prepare_entry(handle, NULL, whole, info, 0, NULL);
    if (!*handle) clu_unlist_programs(NULL, whole);
    return status;
}

cl_program CLU_API_CALL cluCreateProgram(const clu_program_info *info, cl_context context,
                                         cl_uint device_count, const cl_device_id *devices,
                                         const clu_build_params *build, cl_int *errcode_ret) {
    clu_session *session = clu_hold_session();
    clu_selection selection;
    memset(&selection, 0, sizeof selection);
    cl_program handle = NULL;
    cl_int status =
        clu_select_in(&selection, info, session, context, build ? *build : CLU_DEFAULT_BUILD, NULL);
    if (status == CL_SUCCESS) status = clu_build_owned(&handle, &selection, device_count, devices);
    clu_text_free(&selection.source);
    clu_text_free(&selection.options);
    clu_drop_session(session);
    clu_report(errcode_ret, status);
    return handle;
}

/* Turns a description into that of the variant which `program` is a build of. */
static cl_int clu_match_program(clu_program_info *info, cl_uint index, const clu_program *program) {
    const char *wanted = info->kernels[index].variant;
    if (program->combination.variant < info->variant_count)
        *info = info->variants[program->combination.variant];
    if (strcmp(info->name, clu_str(&program->name)) != 0 ||
        info->kernel_count != program->kernel_count ||
        clu_hash_interface(info) != program->interface_hash)
        return clu_fail(CL_INVALID_PROGRAM, "the program is no build of `%s`", info->name);
    if (wanted && strcmp(wanted, info->kernels[index].variant) != 0)
        return clu_fail(CL_INVALID_PROGRAM, "it needs a program built with `%s`, not with `%s`",
                        wanted, info->kernels[index].variant);
    return CL_SUCCESS;
}

static cl_int clu_create_from(cl_program *handle, cl_kernel *kernel, clu_program *program,
                              clu_program_info info, cl_uint index) {
    cl_int status = clu_match_program(&info, index, program);
    if (status != CL_SUCCESS) return status;
    const char *source = clu_str(&program->source), *options = clu_str(&program->options);
    const char *own_part = strstr(options, CLU_PART_OPTION);
    const unsigned long part = own_part ? clu_part_number(&info, index, NULL) : 0;
    info.source = &source;
    info.source_count = 1;
    if (!part) return clu_prepare_anywhere(handle, kernel, program, &info, index, NULL);
    /* One part of a split program stands for all that have its options. */
    clu_text shared = CLU_EMPTY_TEXT;
    clu_append_bytes(&shared, options, (size_t)(own_part - options));
    program = shared.failed ? NULL : clu_hold_program(&info, program->context, shared.bytes, part);
    status = program ? clu_prepare_anywhere(handle, kernel, program, &info, index, NULL)
                     : clu_out_of_memory();
    clu_drop_program(program);
    clu_text_free(&shared);
    return status;
}

cl_kernel CLU_API_CALL cluCreateKernelFrom(const clu_program_info *info, cl_uint index,
                                           cl_program program, cl_program *out_program,
                                           cl_int *errcode_ret) {
    clu_program *entry = clu_hold_by_handle(program);
    cl_program handle = NULL;
    cl_kernel kernel = NULL;
    cl_int status = CL_INVALID_VALUE;
    if (!info || index >= info->kernel_count) {
        clu_fail(status, "the program has no kernel number %u", (unsigned)index);
    } else {
        status = entry ? clu_create_from(&handle, &kernel, entry, *info, index) : clu_not_generated();
        if (status != CL_SUCCESS) clu_blame_kernel(status, info->kernels[index].name);
    }
    clu_drop_program(entry);
    if (out_program) *out_program = handle;
    clu_report(errcode_ret, status);
    return kernel;
}
