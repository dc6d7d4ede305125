/* ---- Driver options and language versions ---- */

#define CLU_STANDARD_OPTION "-cl-std="
#define CLU_ARGUMENT_INFO_OPTION "-cl-kernel-arg-info"

static void clu_append_options(clu_text *options, const char *part) {
    if (!part) return;
    while (clu_is_space(*part)) part++;
    if (*part && options->size) clu_append(options, " ");
    clu_append_trimmed(options, part);
}

/* The value of the last -cl-std option, up to the end of the string; or NULL. */
static const char *clu_chosen_standard(const char *options) {
    const char *value = NULL;
    for (const char *at = options; (at = strstr(at, CLU_STANDARD_OPTION)) != NULL; at++)
        if (at == options || clu_is_space(at[-1])) value = at + strlen(CLU_STANDARD_OPTION);
    return value;
}

/* The options for a generated program. The cache is shared with the Rust runtime and keyed by this
 * text, so both compose the same bytes. */
static void clu_complete_options(clu_text *options, const clu_program_info *info,
                                 const clu_text *given) {
    if (info->standard && !clu_chosen_standard(clu_str(given)))
        clu_append_format(options, CLU_STANDARD_OPTION "%s", info->standard);
    clu_append_options(options, CLU_ARGUMENT_INFO_OPTION);
    const cl_ushort one = 1;
    if (!*(const unsigned char *)&one) clu_append_options(options, "-D clu_big_endian_host");
    clu_append_options(options, clu_str(given));
    options->failed |= given->failed;
}

/* Those of a program that has no choices. */
static void clu_compose_options(clu_text *options, const clu_program_info *info,
                                const char *extra) {
    clu_text given = CLU_EMPTY_TEXT;
    clu_append_options(&given, info->options);
    clu_append_options(&given, extra);
    clu_append_options(&given, clu_variable("CLU_BUILD_OPTIONS"));
    clu_complete_options(options, info, &given);
    clu_text_free(&given);
}

/* Adds composed options to an empty text, without the request for argument info. */
static void clu_omit_argument_info(clu_text *options, const char *composed) {
    const char *request = strstr(composed, CLU_ARGUMENT_INFO_OPTION);
    if (request && request > composed)
        clu_append_bytes(options, composed, (size_t)(request - composed) - 1);
    clu_append_options(options, request ? request + strlen(CLU_ARGUMENT_INFO_OPTION) : composed);
}

/* The first version in a text such as "CL1.2" or "OpenCL C 1.2", as 102; or 0. */
static unsigned long clu_read_version(const char *text) {
    unsigned long major, minor;
    text = clu_read_number(text + strcspn(text, "0123456789"), &major);
    return text && *text == '.' && clu_read_number(text + 1, &minor) ? major * 100 + minor : 0;
}

static unsigned long clu_device_version(cl_device_id device, cl_device_info query) {
    clu_text text = CLU_EMPTY_TEXT;
    clu_append_device_text(&text, device, query);
    unsigned long version = clu_read_version(clu_str(&text));
    clu_text_free(&text);
    return version;
}

/* Whether a device claims a version of OpenCL C. Some compile more than they claim. */
static int clu_claims_standard(cl_device_id device, unsigned long version) {
    /* CL_DEVICE_OPENCL_C_ALL_VERSIONS and cl_name_version, which headers before 3.0 lack. */
    enum { ALL_VERSIONS = 0x1066 };
    struct {
        cl_uint version;
        char name[64];
    } entry;
    if (version <= clu_device_version(device, CL_DEVICE_OPENCL_C_VERSION)) return 1;
    if (clu_device_version(device, CL_DEVICE_VERSION) < 300) return 0;
    clu_text list = CLU_EMPTY_TEXT;
    cl_int status;
    CLU_QUERY_BYTES(status, &list, clGetDeviceInfo, device, ALL_VERSIONS);
    int found = 0;
    for (size_t at = 0; at + sizeof entry <= list.size; at += sizeof entry) {
        memcpy(&entry, list.bytes + at, sizeof entry);
        found |= (entry.version >> 22) * 100 + (entry.version >> 12 & 0x3FF) == version;
    }
    clu_text_free(&list);
    return found;
}

/* Adds a line if the options ask for a language version that the device does not claim. Drivers
 * compile more versions than they claim, so a fault in the source is the likelier cause. */
static void clu_explain_standard(clu_text *text, cl_device_id device, const char *options,
                                 int blames_source) {
    const char *standard = clu_chosen_standard(options);
    int is_opencl_c = standard && clu_after(standard, "CL") && clu_is_digit(standard[2]);
    unsigned long version = is_opencl_c ? clu_read_version(standard) : 0;
    if (!version || clu_claims_standard(device, version)) return;
    if (blames_source) {
        clu_append_format(text, "it was built as OpenCL C %lu.%lu, which the device does not list\n",
                          version / 100, version % 100);
        return;
    }
    clu_append_format(text, "this device does not support OpenCL C %lu.%lu: it offers ",
                      version / 100, version % 100);
    clu_append_device_text(text, device, CL_DEVICE_OPENCL_C_VERSION);
    clu_append(text, "; choose another version with --std or -cl-std\n");
}
