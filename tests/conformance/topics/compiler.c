/* A device compiler that differs from the real one in what it accepts or in how it says so. */
#include "overlay.h"

/* "Narrow": size_t has 32 bits as far as the checks can tell. */
cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char **strings,
                                     const size_t *lengths, cl_int *errcode_ret) {
    static const char narrow[] = "sizeof(   int)";
    char *source = strndup(strings[0], lengths[0]);
    for (char *at = source; has("Narrow") && (at = strstr(at, "sizeof(size_t)"));)
        for (const char *letter = narrow; *letter; letter++) *at++ = *letter;
    const char *text = source;
    cl_program program =
        REAL(clCreateProgramWithSource)(context, count, &text, lengths, errcode_ret);
    free(source);
    return program;
}

/* Ends a log before its third error. */
static void stop_early(char *log) {
    char *third = strstr(log, "error: ");
    for (int skipped = 0; third && skipped < 2; skipped++) third = strstr(third + 1, "error: ");
    while (third && third > log && third[-1] != '\n') third--;
    if (third) *third = '\0';
}

/* "ErrorLimit" stops early. The variable FORGED_LOG replaces every log. */
cl_int clGetProgramBuildInfo(cl_program program, cl_device_id device,
                             cl_program_build_info param_name, size_t param_value_size,
                             void *param_value, size_t *param_value_size_ret) {
    const char *forged = getenv("FORGED_LOG");
    if (forged && param_name == CL_PROGRAM_BUILD_LOG) {
        if (param_value_size_ret) *param_value_size_ret = strlen(forged) + 1;
        if (param_value) memcpy(param_value, forged, strlen(forged) + 1);
        return CL_SUCCESS;
    }
    cl_int status = REAL(clGetProgramBuildInfo)(program, device, param_name, param_value_size,
                                                param_value, param_value_size_ret);
    if (has("ErrorLimit") && param_name == CL_PROGRAM_BUILD_LOG && param_value && !status)
        stop_early(param_value);
    return status;
}
