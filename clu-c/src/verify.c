/* ---- The verdict on each kernel of a built program ---- */

typedef enum { CLU_UNVERIFIED, CLU_USABLE, CLU_ABSENT, CLU_MISMATCH } clu_outcome;

typedef struct {
    clu_outcome outcome;
    clu_text detail; /* For a mismatch: the whole message, in the Rust runtime's words. */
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

/* The checks define a marker kernel where the device took a branch that they cannot confirm. If it
 * exists, this adds its message. */
static void clu_find_unconfirmed(clu_text *detail, cl_program program, const char *source,
                                 const char *name) {
    clu_text text = CLU_EMPTY_TEXT;
    clu_append_format(&text, "\nkernel void clu_unconfirmed_%s(", name);
    const char *line = text.failed ? NULL : strstr(source, clu_str(&text));
    detail->failed |= text.failed;
    clu_text_free(&text);
    cl_int status = CL_INVALID_KERNEL_NAME;
    cl_kernel marker =
        line ? clu_create_prefixed(program, "clu_unconfirmed_", name, &status) : NULL;
    if (marker) clReleaseKernel(marker);
    if (status == CL_OUT_OF_HOST_MEMORY) detail->failed = 1;
    /* The last is the answer when only some of the devices have the marker. */
    if (!marker && status != CL_INVALID_KERNEL_DEFINITION) return;
    clu_append_check_message(&text, line + 1);
    clu_append_format(detail, "%s%s", detail->size ? "; " : "",
                      text.size ? clu_str(&text) : "this device's types cannot be confirmed");
    clu_text_free(&text);
}

/* Gives a verdict to a kernel of a built bundle that has none yet. */
static cl_int clu_verify_kernel(clu_verdict *verdict, cl_program program, const char *source,
                                const clu_kernel_info *info) {
    if (verdict->outcome != CLU_UNVERIFIED) return CL_SUCCESS;
    cl_int status;
    cl_kernel kernel = clu_create_by_name(program, info->name, &status);
    if (status == CL_INVALID_KERNEL_NAME) {
        verdict->outcome = CLU_ABSENT;
        return CL_SUCCESS;
    }
    if (status != CL_SUCCESS) return clu_check(status, "clCreateKernel");
    clu_compare_parameters(&verdict->detail, kernel, info);
    clReleaseKernel(kernel);
    clu_find_unconfirmed(&verdict->detail, program, source, info->name);
    if (verdict->detail.failed) {
        clu_text_free(&verdict->detail);
        return clu_out_of_memory();
    }
    verdict->outcome = verdict->detail.size ? CLU_MISMATCH : CLU_USABLE;
    return CL_SUCCESS;
}

static int clu_lists_kernel(cl_program program, const char *name) {
    clu_text names = CLU_EMPTY_TEXT;
    cl_int status;
    clu_append(&names, ";");
    CLU_QUERY_TEXT(status, &names, clGetProgramInfo, program, CL_PROGRAM_KERNEL_NAMES);
    int found = 0;
    for (const char *at = clu_str(&names); !found && (at = strchr(at, ';')) != NULL;) {
        const char *rest = clu_after(++at, name);
        found = rest && (!*rest || *rest == ';');
    }
    clu_text_free(&names);
    return found;
}

/* Why a kernel cannot be used, or NULL. */
static const char *clu_fault_of(const clu_verdict *verdict, cl_program program, const char *name) {
    if (verdict->outcome == CLU_MISMATCH) return clu_str(&verdict->detail);
    if (verdict->outcome != CLU_ABSENT) return NULL;
    /* Oclgrind links a kernel only when it is created. */
    if (clu_lists_kernel(program, name))
        return "the driver compiled it, but cannot create it; likely cause: it calls a function "
               "that this device does not define";
    return "it does not exist on this device; likely cause: it is under an #if that is false "
           "here, such as one on an extension";
}
