/* ---- The order in which a program is sought: a .clubin that is offered, the cache, the source ---- */

/* Fills an empty `build`, or notes in the program why not. */
static int clu_restore_from_offer(clu_build *build, clu_request *request, clu_offer offer) {
    clu_refusal refusal = CLU_NO_REFUSAL;
    clu_text file = CLU_EMPTY_TEXT;
    int is_good = 1;
    if (offer.path) {
        is_good = clu_load_whole(&file, offer.path, 0, &refusal);
        offer.bytes = clu_bytes_of(&file);
        offer.size = file.size;
    }
    for (cl_uint i = 0; is_good && i < request->devices.count; i++)
        is_good = clu_find_binary(request, &request->searches[i], offer.bytes, offer.size, &refusal);
    is_good = is_good && clu_restore_build(build, request, &refusal);
    request->program->origin.fallback = refusal.kind;
    if (!is_good)
        clu_append_format(&request->program->fallback_reason, "%s: %s", offer.name,
                          clu_str(&refusal.reason));
    clu_forget_binaries(request);
    clu_text_free(&refusal.reason);
    clu_text_free(&file);
    return is_good;
}

/* The same from the file that was loaded for another build of the program, if there is one. */
static int clu_restore_from_kept_file(clu_build *build, clu_request *request) {
    if (!request->info->choice_count) return 0;
    clu_lock(&clu_kept_lock);
    const clu_kept_file *file = *clu_link_to_kept_file(request->program);
    int is_good = 0;
    if (file) {
        const clu_offer offer = {clu_str(&file->name), NULL, clu_bytes_of(&file->bytes),
                                 file->bytes.size};
        is_good = clu_restore_from_offer(build, request, offer);
    }
    clu_unlock(&clu_kept_lock);
    return is_good;
}

static cl_int clu_build_through_cache(clu_build *build, clu_request *request) {
    clu_program *program = request->program;
    clu_text *note = &program->cache_note;
    clu_cache cache;
    int has_cache = clu_open_cache(&cache, request, note), has_removed = 0;
    if (has_cache && clu_restore_from_cache(build, &cache, request, &has_removed, note)) {
        program->origin.origin = CLU_ORIGIN_CACHE;
        return CL_SUCCESS;
    }
    cl_int status =
        clu_compile_bundle(build, program->context, &program->source, request->key.options,
                           program->only);
    if (has_cache && status == CL_SUCCESS && build->status == CL_SUCCESS)
        clu_save_in_cache(&cache, request, build, has_removed, note);
    return status;
}

/* Fills an empty `build` for an entry whose lock the caller holds. `offer` may be NULL. */
static cl_int clu_obtain_build(clu_build *build, clu_program *program, const clu_program_info *info,
                               const clu_offer *offer) {
    static const char *const kinds[] = {"build", "cache hit", "precompiled"};
    const double start = clu_seconds();
    clu_request request;
    /* An earlier attempt may have ended without a build. */
    memset(&program->origin, 0, sizeof program->origin);
    clu_text_free(&program->fallback_reason);
    clu_text_free(&program->cache_note);
    cl_int status = clu_open_request(&request, program, info);
    if (status == CL_SUCCESS && (offer ? clu_restore_from_offer(build, &request, *offer)
                                       : clu_restore_from_kept_file(build, &request)))
        program->origin.origin = CLU_ORIGIN_CLUBIN;
    else if (status == CL_SUCCESS)
        status = clu_build_through_cache(build, &request);
    if (status == CL_SUCCESS)
        clu_append_combination(&build->choices, info, program->combination.values);
    clu_close_request(&request);
    if (status == CL_SUCCESS)
        clu_count_time(kinds[program->origin.origin], info->name, clu_seconds() - start, 0);
    program->origin.fallback_reason = clu_str(&program->fallback_reason);
    program->origin.cache_note = clu_str(&program->cache_note);
    return status;
}

const clu_origin_info *CLU_API_CALL cluGetProgramOrigin(cl_program handle, cl_int *errcode_ret) {
    clu_program *program = clu_hold_by_handle(handle);
    const clu_origin_info *origin = program ? &program->origin : NULL;
    clu_report(errcode_ret,
               origin ? CL_SUCCESS : clu_fail(CL_INVALID_PROGRAM, "it is not a generated program"));
    clu_drop_program(program);
    return origin;
}
