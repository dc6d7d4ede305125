/* ---- The choices that one build has, and the parameters that it lacks ---- */

typedef struct {
    cl_long *values; /* One for each choice. */
    cl_uint variant; /* A place in the program's `variants`. */
} clu_combination;

/* Reads a combination back from composed options. The caller frees its values, after a failure too. */
static cl_int clu_read_combination(clu_combination *combination, const clu_program_info *info,
                                   const char *options) {
    combination->variant = 0;
    combination->values = (cl_long *)calloc((size_t)info->choice_count + 1, sizeof(cl_long));
    if (!combination->values) return clu_out_of_memory();
    for (cl_uint i = 0; i < info->choice_count; i++) {
        const clu_choice_info *choice = &info->choices[i];
        const char *digits = NULL;
        for (const char *at = options; (at = strstr(at, CLU_VALUE_OPTION)) != NULL; at++) {
            const char *sign = clu_after(at + strlen(CLU_VALUE_OPTION), choice->name);
            if (sign && *sign == '=') digits = sign + 1;
        }
        cl_long value = digits ? strtoll(digits, NULL, 10) : 0;
        int is_variant = choice->kind == CLU_CHOICE_VARIANT;
        if (!digits || (is_variant && (cl_ulong)value >= choice->value_count))
            return clu_fail(CL_INVALID_PROGRAM, "the program is no build of `%s`", info->name);
        combination->values[i] = value;
        if (is_variant)
            combination->variant = combination->variant * choice->value_count + (cl_uint)value;
    }
    return CL_SUCCESS;
}

/* The same for a program that the runtime no longer holds. */
static cl_int clu_recall_combination(clu_combination *combination, const clu_program_info *info,
                                     cl_program program) {
    clu_build build;
    memset(&build, 0, sizeof build);
    build.handle = program;
    cl_int status = clu_collect_results(&build);
    if (build.devices.ids)
        CLU_QUERY_TEXT(status, &build.options, clGetProgramBuildInfo, program, build.devices.ids[0],
                       CL_PROGRAM_BUILD_OPTIONS);
    if (status == CL_SUCCESS)
        status = clu_read_combination(combination, info, clu_str(&build.options));
    else
        clu_check(status, "asking the program for its choices");
    clu_forget_build(&build);
    return status;
}

/* Adds "REAL=double, STEP=2, BIASED=0". */
static void clu_append_combination(clu_text *text, const clu_program_info *info,
                                   const cl_long *values) {
    for (cl_uint i = 0; values && i < info->choice_count; i++) {
        const clu_choice_info *choice = &info->choices[i];
        clu_append_format(text, "%s%s=", i ? ", " : "", choice->name);
        if (choice->kind == CLU_CHOICE_VARIANT)
            clu_append(text, choice->values[values[i]]);
        else
            clu_append_format(text, "%lld", (long long)values[i]);
    }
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

/* Fills an empty text with a byte for each parameter of a kernel: whether `program` lacks it. The
 * text stays empty if no parameter is optional. */
static cl_int clu_find_lacking(clu_text *lacking, cl_program program, const clu_kernel_info *info) {
    cl_uint first = 0;
    while (first < info->parameter_count && !info->parameters[first].condition) first++;
    for (cl_uint i = 0; first < info->parameter_count && i < info->parameter_count; i++) {
        char marker[32];
        snprintf(marker, sizeof marker, "clu_has_%u", (unsigned)info->parameters[i].marker);
        const char is_lacking =
            (char)(info->parameters[i].condition && !clu_lists_kernel(program, marker));
        clu_append_bytes(lacking, &is_lacking, 1);
    }
    if (!lacking->failed) return CL_SUCCESS;
    clu_text_free(lacking);
    return clu_out_of_memory();
}
