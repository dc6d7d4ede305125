/* ---- Building a generated program from .clubin files ---- */

/* Variables by which drivers change what they compile. The Rust runtime has the same list. */
static const char *const clu_driver_variables[] = {
    "AMD_OCL_BUILD_OPTIONS",
    "AMD_OCL_BUILD_OPTIONS_APPEND",
    "CLOVER_EXTRA_BUILD_OPTIONS",
    "CL_CONFIG_CPU_TARGET_ARCH",
    "CL_CONFIG_CPU_VECTORIZER_MODE",
    "CL_CONFIG_USE_NATIVE_DEBUGGER",
    "CL_CONFIG_USE_VECTORIZER",
    "IGC_EnableDPEmulation",
    "OCLGRIND_BUILD_OPTIONS",
    "OverrideDefaultFP64Settings",
    "POCL_EXTRA_BUILD_FLAGS",
    "POCL_KERNELLIB_NAME",
    "POCL_LLVM_CPU_NAME",
    "POCL_WORK_GROUP_METHOD",
    "RUSTICL_FEATURES",
};

/* Rises when a runtime would reach another verdict on the same build, so that releases do not take
 * each other's verdicts from the cache. The Rust runtime has the same number. */
enum { CLU_VERIFICATION_RULES = 1 };

/* One device of a context, and the binary that was found for it. */
typedef struct {
    clu_text target[CLU_TARGET_FIELDS];
    uint64_t target_hash;
    clu_clubin clubin;
    const clu_binary *binary;
    const unsigned char *bytes;
} clu_device_search;

/* One program, for all devices of its context: they share a cl_program, so each needs a binary. */
typedef struct {
    clu_program *program;
    const clu_program_info *info;
    clu_build_key key;
    clu_devices devices;
    clu_device_search *searches;
} clu_request;

static cl_int clu_describe_target(clu_device_search *search, cl_device_id device) {
    clu_text raw[CLU_TARGET_SETTINGS], *settings = &search->target[CLU_TARGET_SETTINGS];
    cl_platform_id platform = clu_platform_of(device);
    cl_uint address_bits = 0;
    int failed = 0;
    memset(raw, 0, sizeof raw);
    failed |= clu_append_platform_text(&raw[CLU_TARGET_PLATFORM], platform, CL_PLATFORM_NAME);
    failed |=
        clu_append_platform_text(&raw[CLU_TARGET_PLATFORM_VERSION], platform, CL_PLATFORM_VERSION);
    failed |= clu_append_device_text(&raw[CLU_TARGET_DEVICE], device, CL_DEVICE_NAME);
    failed |= clu_append_device_text(&raw[CLU_TARGET_DEVICE_VERSION], device, CL_DEVICE_VERSION);
    failed |= clu_append_device_text(&raw[CLU_TARGET_DRIVER_VERSION], device, CL_DRIVER_VERSION);
    failed |=
        clGetDeviceInfo(device, CL_DEVICE_ADDRESS_BITS, sizeof address_bits, &address_bits, NULL);
    for (int i = 0; i < CLU_TARGET_SETTINGS; i++) {
        clu_append_trimmed(&search->target[i], clu_str(&raw[i]));
        clu_text_free(&raw[i]);
    }
    clu_append_format(settings, "address_bits=%u\n", (unsigned)address_bits);
    for (size_t i = 0; i < CLU_COUNT(clu_driver_variables); i++) {
        const char *value = clu_variable(clu_driver_variables[i]);
        if (value) clu_append_format(settings, "%s=%s\n", clu_driver_variables[i], value);
    }
    search->target_hash = CLU_VERIFICATION_RULES;
    for (int i = 0; i < CLU_TARGET_FIELDS; i++) {
        const clu_text *field = &search->target[i];
        search->target_hash = clu_hash(search->target_hash, clu_str(field), field->size);
        failed |= field->failed;
    }
    return failed ? clu_fail(CL_INVALID_DEVICE, "the device does not describe itself") : CL_SUCCESS;
}

/* clu_close_request() follows, whatever the status. */
static cl_int clu_open_request(clu_request *request, clu_program *program,
                               const clu_program_info *info) {
    clu_build_key *key = &request->key;
    memset(request, 0, sizeof *request);
    request->program = program;
    request->info = info;
    key->options = clu_str(&program->options);
    key->source_size = program->source.size;
    key->source_hash = clu_hash(0, clu_str(&program->source), program->source.size);
    key->hash = clu_hash(key->source_hash, key->options, program->options.size);
    cl_int status = clu_context_devices(program->context, &request->devices);
    if (status != CL_SUCCESS) return status;
    if (program->only) {
        request->devices.ids[0] = program->only;
        request->devices.count = 1;
    }
    request->searches =
        (clu_device_search *)calloc(request->devices.count, sizeof *request->searches);
    if (!request->searches) return clu_out_of_memory();
    for (cl_uint i = 0; i < request->devices.count && status == CL_SUCCESS; i++)
        status = clu_describe_target(&request->searches[i], request->devices.ids[i]);
    return status;
}

static void clu_forget_binaries(clu_request *request) {
    for (cl_uint i = 0; request->searches && i < request->devices.count; i++) {
        clu_free_clubin(&request->searches[i].clubin);
        request->searches[i].binary = NULL;
    }
}

static void clu_close_request(clu_request *request) {
    clu_forget_binaries(request);
    for (cl_uint i = 0; request->searches && i < request->devices.count; i++)
        for (int field = 0; field < CLU_TARGET_FIELDS; field++)
            clu_text_free(&request->searches[i].target[field]);
    free(request->searches);
    free(request->devices.ids);
}

static int clu_is_for_target(const clu_binary *binary, const clu_text *target) {
    for (int i = 0; i < CLU_TARGET_FIELDS; i++)
        if (strcmp(binary->target[i], clu_str(&target[i])) != 0) return 0;
    return 1;
}

/* Looks in `file` for the binary of one device, once every byte has passed its checksum. */
static int clu_find_binary(const clu_request *request, clu_device_search *search,
                           const unsigned char *file, size_t size, clu_refusal *refusal) {
    const clu_clubin *clubin = &search->clubin;
    const clu_build_key *found = &clubin->key, *wanted = &request->key;
    if (!clu_read_clubin(file, size, &search->clubin, refusal)) return 0;
    const clu_nested *list = (const clu_nested *)(const void *)clubin->nested.bytes;
    for (size_t i = 0; i < clubin->nested.size / sizeof *list; i++) {
        const clu_nested nested = list[i];
        if (nested.hash != wanted->hash) continue;
        clu_free_clubin(&search->clubin);
        file += nested.offset;
        if (!clu_read_clubin(file, nested.size, &search->clubin, refusal)) return 0;
        break;
    }
    if (found->source_size != wanted->source_size || found->source_hash != wanted->source_hash)
        return clu_refuse(refusal, CLU_FALLBACK_SOURCE, "it was compiled from another source");
    if (found->hash != wanted->hash)
        return clu_refuse(refusal, CLU_FALLBACK_OPTIONS, "it was compiled with `%s`, not with `%s`",
                          found->options, wanted->options);
    /* The verdicts hold only for the interfaces that they were reached on. */
    if (!clu_same_kernel_records(&clubin->info, request->info))
        return clu_refuse(refusal, CLU_FALLBACK_SOURCE,
                          "it was compiled for other kernel interfaces");
    for (size_t i = 0; i < clubin->binary_count; i++) {
        if (!clu_is_for_target(&clubin->binaries[i], search->target)) continue;
        search->binary = &clubin->binaries[i];
        search->bytes = file + search->binary->offset;
        return 1;
    }
    return clu_refuse(refusal, CLU_FALLBACK_DEVICE,
                      "it has no binary for %s with driver %s and its present settings",
                      clu_str(&search->target[CLU_TARGET_DEVICE]),
                      clu_str(&search->target[CLU_TARGET_DRIVER_VERSION]));
}

static cl_int clu_build_found_binaries(clu_build *build, const clu_request *request) {
    cl_uint count = request->devices.count;
    size_t *sizes = (size_t *)calloc(count, sizeof *sizes);
    const unsigned char **binaries = (const unsigned char **)calloc(count, sizeof *binaries);
    cl_int status = CL_OUT_OF_HOST_MEMORY;
    if (sizes && binaries) {
        for (cl_uint i = 0; i < count; i++) {
            sizes[i] = request->searches[i].binary->size;
            binaries[i] = request->searches[i].bytes;
        }
        cl_program handle = clCreateProgramWithBinary(
            request->program->context, count, request->devices.ids, sizes, binaries, NULL, &status);
        if (status == CL_SUCCESS)
            status = clu_run_build(build, handle, request->searches[0].binary->options, NULL);
    }
    free(sizes);
    free((void *)binaries);
    return status == CL_SUCCESS ? build->status : status;
}

/* Puts back the logs and verdicts, which a driver cannot tell from a binary. A kernel is as usable
 * as it is on the worst device. */
static void clu_restore_findings(clu_build *build, const clu_request *request) {
    for (cl_uint i = 0; i < request->devices.count; i++) {
        const clu_binary *binary = request->searches[i].binary;
        cl_uint place = clu_device_index(&build->devices, request->devices.ids[i]);
        if (place < build->devices.count) {
            clu_text_free(&build->results[place].log);
            clu_append(&build->results[place].log, binary->log);
        }
        for (cl_uint k = 0; k < request->info->kernel_count; k++) {
            clu_verdict *verdict = &request->program->kernels[k].verdict;
            if (verdict->outcome != CLU_UNVERIFIED && verdict->outcome != CLU_USABLE) continue;
            verdict->outcome = binary->verdicts[k].outcome;
            clu_append(&verdict->detail, binary->verdicts[k].message);
        }
    }
}

/* Fills an empty `build` from the binaries that were found, or leaves it empty. */
static int clu_restore_build(clu_build *build, const clu_request *request, clu_refusal *refusal) {
    cl_int status = clu_build_found_binaries(build, request);
    if (status == CL_SUCCESS) {
        clu_restore_findings(build, request);
        return 1;
    }
    clu_release_build(build);
    return clu_refuse(refusal, CLU_FALLBACK_REFUSED, "the driver refused its binary: %s",
                      cluPrintError(status));
}
