/* ---- Reading and saving the cache's entries: one for each build and device ---- */

/* Whether there is a cache for this request. If not, `note` tells why. */
static int clu_open_cache(clu_cache *cache, const clu_request *request, clu_text *note) {
    clu_file_status status;
    const char *reason = clu_find_cache_folder(cache->folder);
    if (!reason) reason = clu_find_cache_limit(&cache->limit);
    if (!reason && clu_file_stat(cache->folder, &status) && !status.is_trusted) {
        clu_append_format(note, "the cache %s is not used: other users can write to it",
                          cache->folder);
        return 0;
    }
    if (!reason) reason = clu_reason_not_to_cache(request->key.options);
    if (reason) clu_append(note, reason);
    return !reason;
}

/* Writes the name of a device's entry, and gives whether its path fits. */
static int clu_locate_entry(char *path, char *name, const clu_cache *cache,
                            const clu_request *request, cl_uint device) {
    clu_name_entry(name, request->key.hash, request->searches[device].target_hash);
    return clu_join_path(path, cache->folder, name);
}

/* Notes what was wrong with an entry, and gives whether it could be removed. */
static int clu_discard_entry(const char *path, const clu_refusal *refusal, clu_text *note) {
    if (!note->size) clu_append_format(note, "%s: %s", path, clu_str(&refusal->reason));
    return clu_remove_file(path);
}

/* Fills an empty `build` if every device has a good entry. Bad ones are removed. */
static int clu_restore_from_cache(clu_build *build, const clu_cache *cache, clu_request *request,
                                  int *has_removed, clu_text *note) {
    char path[CLU_PATH_SIZE], name[CLU_OWN_NAME_SIZE];
    clu_refusal refusal = CLU_NO_REFUSAL;
    cl_uint found = 0;
    for (cl_uint i = 0; i < request->devices.count; i++) {
        clu_device_search *search = &request->searches[i];
        clu_text *file = &search->clubin.file;
        clu_file_status status;
        if (!clu_locate_entry(path, name, cache, request, i) || !clu_file_stat(path, &status) ||
            !status.is_file)
            continue;
        if (clu_load_whole(file, path, 1, &refusal) &&
            clu_find_binary(request, search, clu_bytes_of(file), file->size, &refusal))
            found++;
        else
            *has_removed |= clu_discard_entry(path, &refusal, note);
        clu_text_free(&refusal.reason);
    }
    if (found < request->devices.count) return 0;
    int is_built = clu_restore_build(build, request, &refusal);
    for (cl_uint i = 0; i < request->devices.count; i++) {
        clu_locate_entry(path, name, cache, request, i);
        if (is_built)
            clu_touch_file(path);
        else
            *has_removed |= clu_discard_entry(path, &refusal, note);
    }
    clu_text_free(&refusal.reason);
    return is_built;
}

/* Verifies every kernel and fills `verdicts`, whose texts are in `messages`. Gives NULL, or the
 * reason not to save. */
static const char *clu_gather_verdicts(clu_stored_verdict *verdicts, clu_text *messages,
                                       const clu_build *build, const clu_request *request) {
    int devices_differ = 0;
    for (cl_uint i = 1; i < request->devices.count; i++)
        devices_differ |= request->searches[i].target_hash != request->searches[0].target_hash;
    for (cl_uint k = 0; k < request->info->kernel_count; k++) {
        const clu_kernel_info *kernel = &request->info->kernels[k];
        clu_verdict *verdict = &request->program->kernels[k].verdict;
        if (clu_verify_kernel(verdict, build, kernel) != CL_SUCCESS) return "a kernel cannot be verified";
        /* An entry speaks for one device, and the driver does not say which one is at fault. */
        if (devices_differ && verdict->outcome != CLU_USABLE)
            return "a kernel is unusable on some of the context's devices";
        if (verdict->outcome == CLU_MISMATCH)
            clu_append_kernel_message(&messages[k], kernel->name, clu_str(&verdict->detail));
        verdicts[k].outcome = verdict->outcome;
        verdicts[k].message = clu_str(&messages[k]);
    }
    return NULL;
}

/* Fills an empty text with the binary of the build's device number `place`, if the driver gives
 * one. Some drivers write to every slot, so all get room. */
static void clu_fetch_binary(clu_text *binary, const clu_build *build, cl_uint place) {
    cl_uint count = build->devices.count;
    size_t *sizes = (size_t *)calloc(count, sizeof *sizes);
    char **slots = (char **)calloc(count, sizeof *slots);
    int is_ready = sizes && slots &&
                   clGetProgramInfo(build->handle, CL_PROGRAM_BINARY_SIZES, count * sizeof *sizes,
                                    sizes, NULL) == CL_SUCCESS;
    for (cl_uint i = 0; is_ready && i < count; i++)
        is_ready = (slots[i] = (char *)malloc(sizes[i] + 1)) != NULL;
    if (is_ready && clGetProgramInfo(build->handle, CL_PROGRAM_BINARIES, count * sizeof *slots,
                                     slots, NULL) == CL_SUCCESS)
        clu_append_bytes(binary, slots[place], sizes[place]);
    for (cl_uint i = 0; slots && i < count; i++) free(slots[i]);
    free(slots);
    free(sizes);
}

static void clu_save_entry(const clu_cache *cache, const clu_request *request, cl_uint device,
                           const clu_build *build, clu_stored_verdict *verdicts, clu_text *note) {
    char path[CLU_PATH_SIZE], name[CLU_OWN_NAME_SIZE];
    clu_text bytes = CLU_EMPTY_TEXT, file = CLU_EMPTY_TEXT;
    const char *failure = "the driver gives no program binary";
    cl_uint place = clu_device_index(&build->devices, request->devices.ids[device]);
    clu_locate_entry(path, name, cache, request, device);
    if (place < build->devices.count) clu_fetch_binary(&bytes, build, place);
    if (bytes.size) {
        clu_binary binary;
        for (int i = 0; i < CLU_TARGET_FIELDS; i++)
            binary.target[i] = clu_str(&request->searches[device].target[i]);
        binary.size = bytes.size;
        binary.checksum = clu_hash(0, bytes.bytes, bytes.size);
        binary.options = clu_str(&build->options);
        binary.log = clu_str(&build->results[place].log);
        binary.verdicts = verdicts;
        clu_write_clubin(&file, request->info, &request->key, &binary, bytes.bytes);
        failure =
            file.failed ? strerror(ENOMEM) : clu_cache_write(cache, name, file.bytes, file.size);
    }
    if (failure && !note->size) clu_append_format(note, "cannot save %s: %s", path, failure);
    clu_text_free(&bytes);
    clu_text_free(&file);
}

/* Whether a device had no good entry, and no device before it is of the same kind. */
static int clu_needs_entry(const clu_request *request, cl_uint device, int all_were_removed) {
    const clu_device_search *search = &request->searches[device];
    for (cl_uint i = 0; i < device; i++)
        if (request->searches[i].target_hash == search->target_hash) return 0;
    return all_were_removed || !search->binary;
}

/* Saves a build from source, if the driver's policy allows it. */
static void clu_save_in_cache(const clu_cache *cache, const clu_request *request,
                              const clu_build *build, int has_removed, clu_text *note) {
    size_t room = (size_t)request->info->kernel_count + 1;
    clu_stored_verdict *verdicts = (clu_stored_verdict *)calloc(room, sizeof *verdicts);
    clu_text *messages = (clu_text *)calloc(room, sizeof *messages);
    const char *platform = clu_str(&request->searches[0].target[CLU_TARGET_PLATFORM]);
    const char *reason = clu_reason_not_to_save(platform, has_removed);
    if (!reason)
        reason = verdicts && messages ? clu_gather_verdicts(verdicts, messages, build, request)
                                      : strerror(ENOMEM);
    if (reason && !note->size) clu_append(note, reason);
    for (cl_uint i = 0; !reason && i < request->devices.count; i++)
        if (clu_needs_entry(request, i, has_removed))
            clu_save_entry(cache, request, i, build, verdicts, note);
    for (size_t k = 0; messages && k < room; k++) clu_text_free(&messages[k]);
    free(messages);
    free(verdicts);
}
