/* ---- The message that a failed call leaves ---- */

/* Moves a text into one of this thread's slots, and gives the string that now lies there. */
static const char *clu_keep(clu_slot slot, clu_text *text) {
    char *previous = clu_slot_get(slot), *bytes = text->bytes;
    memset(text, 0, sizeof *text);
    if (!clu_slot_set(slot, bytes)) {
        free(bytes);
        return "";
    }
    free(previous);
    return bytes ? bytes : "";
}

/* Leaves a message and gives `status` back. The values may refer to the previous message. */
CLU_COLD CLU_PRINTF(2, 3) static cl_int clu_fail(cl_int status, const char *format, ...) {
    clu_text message = CLU_EMPTY_TEXT;
    va_list values;
    va_start(values, format);
    clu_append_list(&message, format, values);
    va_end(values);
    clu_keep(CLU_SLOT_ERROR, &message);
    return status;
}

/* Passes on the status of a driver call, with a message if it failed. */
static cl_int clu_check(cl_int status, const char *call) {
    if (status == CL_SUCCESS) return status;
    if (status == CL_DEVICE_NOT_AVAILABLE)
        return clu_fail(status,
                        "the device is lost, or a remote host is out of reach (%s returned %s)", call,
                        cluPrintError(status));
    return clu_fail(status, "%s returned %s (%d)", call, cluPrintError(status), (int)status);
}

static cl_int clu_out_of_memory(void) {
    clu_fail(CL_OUT_OF_HOST_MEMORY, "the host is out of memory");
    return CL_OUT_OF_HOST_MEMORY;
}

/* Starts a message on one of a kernel's parameters. An unnamed one goes by its place, from 1. */
static void clu_append_parameter(clu_text *text, const clu_kernel_info *kernel, cl_uint index) {
    const char *name = kernel->parameters[index].name;
    if (*name)
        clu_append_format(text, "parameter `%s`: ", name);
    else
        clu_append_format(text, "parameter `#%u`: ", (unsigned)index + 1);
}

/* Puts a parameter's name before the message just left. */
CLU_COLD static cl_int clu_blame_parameter(cl_int status, const clu_kernel_info *kernel,
                                           cl_uint index) {
    clu_text message = CLU_EMPTY_TEXT;
    clu_append_parameter(&message, kernel, index);
    clu_append(&message, cluGetLastError());
    clu_keep(CLU_SLOT_ERROR, &message);
    return status;
}

static void clu_append_kernel_message(clu_text *text, const char *name, const char *message) {
    const char *separator = clu_after(message, "parameter ") ? "," : ":";
    if (!clu_after(message, "kernel `")) clu_append_format(text, "kernel `%s`%s ", name, separator);
    clu_append(text, message);
}

/* Puts a kernel's name before the message just left. */
CLU_COLD static cl_int clu_blame_kernel(cl_int status, const char *name) {
    clu_text message = CLU_EMPTY_TEXT;
    clu_append_kernel_message(&message, name, cluGetLastError());
    clu_keep(CLU_SLOT_ERROR, &message);
    return status;
}

static void clu_report(cl_int *errcode_ret, cl_int status) {
    if (errcode_ret) *errcode_ret = status;
}

const char *CLU_API_CALL cluGetLastError(void) {
    const char *message = clu_slot_get(CLU_SLOT_ERROR);
    return message ? message : "";
}
