/* ---- The verdict on each kernel of a built program ---- */

typedef enum { CLU_UNVERIFIED, CLU_USABLE, CLU_ABSENT, CLU_MISMATCH } clu_outcome;

typedef struct {
    clu_outcome outcome;
    clu_text detail; /* For a mismatch, or an absence by choice: the message, in the Rust runtime's words. */
} clu_verdict;

static cl_kernel clu_create_prefixed(cl_program program, const char *prefix, const char *name,
                                     cl_int *status) {
    clu_text full = CLU_EMPTY_TEXT;
    clu_append_format(&full, "%s%s", prefix, name);
    *status = CL_OUT_OF_HOST_MEMORY;
    cl_kernel kernel = full.failed ? NULL : clCreateKernel(program, clu_str(&full), status);
    clu_text_free(&full);
    return *status == CL_SUCCESS ? kernel : NULL;
}

/* A new kernel object, under the name that the driver knows. Leaves no message. */
static cl_kernel clu_create_by_name(cl_program program, const char *name, cl_int *status) {
    cl_kernel kernel = clCreateKernel(program, name, status);
    if (*status == CL_INVALID_KERNEL_NAME)
        return clu_create_prefixed(program, CLU_RENAME_PREFIX, name, status);
    return *status == CL_SUCCESS ? kernel : NULL;
}

/* Adds the check of a kernel that fails by defining another kernel, if the program has that one. */
static cl_int clu_find_marker(clu_text *detail, const clu_build *build, const char *name) {
    const clu_check_row *rows = clu_first_row(&build->checks);
    for (size_t i = 0; i < clu_row_count(&build->checks); i++) {
        const clu_check_row *row = &rows[i];
        if (row->kind != CLU_CHECK_BRANCH || !*row->expected || strcmp(row->subject, name) != 0)
            continue;
        cl_int status;
        cl_kernel marker = clCreateKernel(build->handle, row->expected, &status);
        if (status == CL_INVALID_KERNEL_NAME) continue;
        if (status == CL_SUCCESS) clReleaseKernel(marker);
        /* The last is the answer when only some of the devices have the marker. */
        if (status != CL_SUCCESS && status != CL_INVALID_KERNEL_DEFINITION)
            return clu_check(status, "clCreateKernel");
        clu_end_line(detail);
        clu_append_mismatch(detail, row);
        break;
    }
    return CL_SUCCESS;
}

/* Adds a line for each way in which a kernel differs from the generated one. */
static cl_int clu_compare_kernel(clu_text *detail, const clu_build *build, cl_kernel kernel,
                                 const clu_kernel_info *info) {
    clu_mismatches failed = clu_mismatches_of(&build->checks, CLU_ABOUT_KERNEL, info->name);
    clu_text lacking = CLU_EMPTY_TEXT;
    cl_int status = clu_find_lacking(&lacking, build->handle, info);
    if (status == CL_SUCCESS && !failed.names_parameter)
        status = clu_compare_parameters(detail, kernel, info, lacking.bytes);
    clu_text_free(&lacking);
    if (failed.count) clu_append_new_line(detail, clu_str(&failed.lines));
    if (status == CL_SUCCESS) status = clu_find_marker(detail, build, info->name);
    if (failed.lines.failed || detail->failed) status = clu_out_of_memory();
    clu_text_free(&failed.lines);
    return status;
}

/* Gives a verdict to a kernel of a built bundle that has none yet. */
static cl_int clu_verify_kernel(clu_verdict *verdict, const clu_build *build,
                                const clu_kernel_info *info) {
    if (verdict->outcome != CLU_UNVERIFIED) return CL_SUCCESS;
    cl_int status;
    cl_kernel kernel = clu_create_by_name(build->handle, info->name, &status);
    if (status == CL_INVALID_KERNEL_NAME) {
        verdict->outcome = CLU_ABSENT;
        return CL_SUCCESS;
    }
    if (status != CL_SUCCESS) return clu_check(status, "clCreateKernel");
    status = clu_compare_kernel(&verdict->detail, build, kernel, info);
    clReleaseKernel(kernel);
    if (status != CL_SUCCESS) {
        clu_text_free(&verdict->detail);
        return status;
    }
    verdict->outcome = verdict->detail.size ? CLU_MISMATCH : CLU_USABLE;
    return CL_SUCCESS;
}

/* Why a kernel cannot be used, or NULL. */
static const char *clu_fault_of(const clu_verdict *verdict, cl_program program, const char *name) {
    if (verdict->outcome == CLU_MISMATCH) return clu_str(&verdict->detail);
    if (verdict->outcome != CLU_ABSENT) return NULL;
    if (verdict->detail.size) return clu_str(&verdict->detail);
    /* Oclgrind links a kernel only when it is created. */
    if (clu_lists_kernel(program, name))
        return "the driver compiled it, but cannot create it; likely cause: it calls a function "
               "that this device does not define";
    return "it does not exist on this device; likely cause: it is under an #if that is false "
           "here, such as one on an extension";
}

/* Gives the status of a kernel. If it cannot be used, the message tells why and of which build. */
static cl_int clu_check_verdict(const clu_verdict *verdict, const clu_build *build,
                                const char *name) {
    const char *fault = clu_fault_of(verdict, build->handle, name);
    if (!fault) return CL_SUCCESS;
    clu_text message = CLU_EMPTY_TEXT;
    clu_append(&message, fault);
    for (cl_uint i = 0; i < build->devices.count; i++) {
        if (build->results[i].status != CL_BUILD_SUCCESS) continue;
        clu_append(&message, "\n  device: ");
        clu_append_device_text(&message, build->devices.ids[i], CL_DEVICE_NAME);
    }
    if (build->choices.size) clu_append_format(&message, "\n  choices: %s", clu_str(&build->choices));
    clu_append_format(&message, "\n  options: %s", clu_str(&build->options));
    clu_keep(CLU_SLOT_ERROR, &message);
    return verdict->outcome == CLU_ABSENT ? CL_INVALID_KERNEL_NAME : CL_INVALID_KERNEL_DEFINITION;
}
