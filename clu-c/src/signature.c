/* ---- Comparing the driver's argument info with the metadata ---- */

/* PoCL renames by macro whatever is spelled like a built-in function. */
#define CLU_RENAME_PREFIX "_cl_"

static const char *clu_original_name(const char *name) {
    const char *rest = clu_after(name, CLU_RENAME_PREFIX);
    return rest ? rest : name;
}

/* Adds a type's name without its qualifiers and one `*`, and with an integer type's short name. */
static void clu_append_plain_type(clu_text *plain, const char *name) {
    static const char skipped[] = " const volatile restrict global constant local private read_only"
                                  " write_only read_write pipe signed unsigned int ";
    const char *star = strchr(name, '*');
    int is_unsigned = 0, is_integer = 0;
    clu_text rest = CLU_EMPTY_TEXT;
    for (const char *at = name; *at; at += *at != '\0') {
        size_t size = strcspn(at, star && star >= at ? " *" : " ");
        const char *bare = clu_after(at, "__") ? at + 2 : at;
        char word[16] = "";
        if (size < sizeof word - 2) snprintf(word, sizeof word, " %.*s ", (int)(at + size - bare), bare);
        is_unsigned |= strcmp(word, " unsigned ") == 0;
        is_integer |= is_unsigned || strcmp(word, " signed ") == 0 || strcmp(word, " int ") == 0;
        if (size && !(*word && strstr(skipped, word)))
            clu_append_format(&rest, "%s%.*s", rest.size ? " " : "", (int)size, at);
        at += size;
    }
    clu_append_format(plain, "%s%s", is_unsigned ? "u" : "",
                      is_integer && !rest.size ? "int" : clu_str(&rest));
    clu_text_free(&rest);
}

/* Not `void`: a buffer of any type may be passed for it. */
static int clu_is_builtin_type(const char *name) {
    static const char *const scalars[] = {"char", "uchar", "short", "ushort", "int",   "uint",
                                          "long", "ulong", "half",  "float",  "double"};
    static const char *const lanes[] = {"", "2", "3", "4", "8", "16"};
    if (clu_after(name, "image1d") || clu_after(name, "image2d") || clu_after(name, "image3d"))
        return strcmp(name + strlen(name) - 2, "_t") == 0;
    for (size_t i = 0; i < CLU_COUNT(scalars); i++) {
        const char *rest = clu_after(name, scalars[i]);
        for (size_t n = 0; rest && n < CLU_COUNT(lanes); n++)
            if (strcmp(rest, lanes[n]) == 0) return 1;
    }
    return strcmp(name, "sampler_t") == 0 || strcmp(name, "queue_t") == 0;
}

/* One parameter of a built kernel. Each comparison below passes where the driver does not answer,
 * and otherwise writes what differs to `difference`. */
typedef struct {
    cl_kernel kernel;
    cl_uint index;
    const clu_parameter_info *expected;
    clu_text *difference;
} clu_comparison;

static int clu_ask(const clu_comparison *c, cl_kernel_arg_info query, size_t size, void *answer) {
    return clGetKernelArgInfo(c->kernel, c->index, query, size, answer, NULL) == CL_SUCCESS;
}

#define CLU_DIFFERENCE(generated, compiled) \
    "generated " generated ", but this device compiled " compiled

static void clu_compare_name(const clu_comparison *c) {
    clu_text name = CLU_EMPTY_TEXT;
    cl_int status;
    CLU_QUERY_TEXT(status, &name, clGetKernelArgInfo, c->kernel, c->index, CL_KERNEL_ARG_NAME);
    const char *compiled = clu_original_name(clu_str(&name));
    if (*compiled && *c->expected->name && strcmp(compiled, clu_original_name(c->expected->name)))
        clu_append_format(c->difference, CLU_DIFFERENCE("as parameter %u", "`%s` there"),
                          (unsigned)c->index + 1, compiled);
    clu_text_free(&name);
}

/* A driver spells a typedef as it was written, so only built-in names can be told apart here. */
static void clu_compare_type(const clu_comparison *c) {
    if (c->expected->flags & CLU_PARAMETER_RETYPED) return;
    clu_text name = CLU_EMPTY_TEXT;
    cl_int status;
    CLU_QUERY_TEXT(status, &name, clGetKernelArgInfo, c->kernel, c->index, CL_KERNEL_ARG_TYPE_NAME);
    clu_text compiled = CLU_EMPTY_TEXT, spelled = CLU_EMPTY_TEXT;
    const char *generated = c->expected->type_name;
    clu_append_plain_type(&compiled, clu_str(&name));
    clu_append_plain_type(&spelled, c->expected->spelled_type);
    if (clu_is_builtin_type(clu_str(&compiled)) && clu_is_builtin_type(generated) &&
        strcmp(clu_str(&compiled), generated) && strcmp(clu_str(&compiled), clu_str(&spelled)))
        clu_append_format(c->difference, CLU_DIFFERENCE("for %s", "%s"), generated,
                          clu_str(&compiled));
    clu_text_free(&compiled);
    clu_text_free(&spelled);
    clu_text_free(&name);
}

static int clu_is_pointer(const clu_parameter_info *parameter) {
    return parameter->kind == CLU_KIND_BUFFER || parameter->kind == CLU_KIND_LOCAL;
}

/* Drivers disagree on the address space of images, samplers, pipes and queues. */
static void clu_compare_address_space(const clu_comparison *c) {
    /* In the order of clu_address_space. */
    static const clu_constant spaces[] = {{CL_KERNEL_ARG_ADDRESS_PRIVATE, "a value"},
                                          {CL_KERNEL_ARG_ADDRESS_GLOBAL, "global memory"},
                                          {CL_KERNEL_ARG_ADDRESS_CONSTANT, "constant memory"},
                                          {CL_KERNEL_ARG_ADDRESS_LOCAL, "local memory"}};
    cl_kernel_arg_address_qualifier space;
    if (!clu_is_pointer(c->expected) && c->expected->kind != CLU_KIND_VALUE) return;
    if (!clu_ask(c, CL_KERNEL_ARG_ADDRESS_QUALIFIER, sizeof space, &space)) return;
    const clu_constant *generated = &spaces[c->expected->address_space];
    const char *compiled = clu_name_of((cl_int)space, spaces, CLU_COUNT(spaces), NULL);
    if (compiled && (cl_int)space != generated->value)
        clu_append_format(c->difference, CLU_DIFFERENCE("for %s", "%s"), generated->name, compiled);
}

static void clu_compare_access(const clu_comparison *c) {
    /* In the order of clu_access. */
    static const clu_constant accesses[] = {{CL_KERNEL_ARG_ACCESS_NONE, NULL},
                                            {CL_KERNEL_ARG_ACCESS_READ_ONLY, "read_only"},
                                            {CL_KERNEL_ARG_ACCESS_WRITE_ONLY, "write_only"},
                                            {CL_KERNEL_ARG_ACCESS_READ_WRITE, "read_write"}};
    cl_kernel_arg_access_qualifier access;
    if (c->expected->kind != CLU_KIND_IMAGE && c->expected->kind != CLU_KIND_PIPE) return;
    if (!clu_ask(c, CL_KERNEL_ARG_ACCESS_QUALIFIER, sizeof access, &access)) return;
    const clu_constant *generated = &accesses[c->expected->access];
    const char *compiled = clu_name_of((cl_int)access, accesses, CLU_COUNT(accesses), NULL);
    if (compiled && generated->name && (cl_int)access != generated->value)
        clu_append_format(c->difference, CLU_DIFFERENCE("as %s", "it as %s"), generated->name,
                          compiled);
}

/* `restrict` is left out: it is no part of a function's type, and sources often use it on some
 * devices only. */
static void clu_compare_qualifiers(const clu_comparison *c) {
    enum { TYPE_PIPE = 1 << 3 }; /* From OpenCL 2.0. */
    const clu_parameter_info *expected = c->expected;
    int is_pointer = clu_is_pointer(expected);
    const struct {
        const char *word;
        cl_kernel_arg_type_qualifier bit;
        int applies, is_generated;
    } qualifiers[] = {/* Constant memory is reported as const whether the source says so or not. */
                      {"const", CL_KERNEL_ARG_TYPE_CONST,
                       is_pointer && expected->address_space != CLU_SPACE_CONSTANT,
                       (expected->qualifiers & CLU_QUALIFIER_CONST) != 0},
                      {"volatile", CL_KERNEL_ARG_TYPE_VOLATILE, is_pointer,
                       (expected->qualifiers & CLU_QUALIFIER_VOLATILE) != 0},
                      {"pipe", TYPE_PIPE, 1, expected->kind == CLU_KIND_PIPE}};
    cl_kernel_arg_type_qualifier bits;
    if (!clu_ask(c, CL_KERNEL_ARG_TYPE_QUALIFIER, sizeof bits, &bits)) return;
    for (size_t i = 0; i < CLU_COUNT(qualifiers) && !c->difference->size; i++) {
        const char *word = qualifiers[i].word;
        int is_compiled = (bits & qualifiers[i].bit) != 0;
        if (!qualifiers[i].applies || is_compiled == qualifiers[i].is_generated) continue;
        if (is_compiled)
            clu_append_format(c->difference, CLU_DIFFERENCE("without `%s`", "it with `%s`"), word,
                              word);
        else
            clu_append_format(c->difference, CLU_DIFFERENCE("with `%s`", "it without"), word);
    }
}

/* Adds the first difference between a kernel's parameters and the generated ones that its build
 * has. `lacking` may be NULL. */
static cl_int clu_compare_parameters(clu_text *detail, cl_kernel kernel,
                                     const clu_kernel_info *info, const char *lacking) {
    static void (*const comparisons[])(const clu_comparison *) = {
        clu_compare_name, clu_compare_address_space, clu_compare_type, clu_compare_access,
        clu_compare_qualifiers};
    clu_text difference = CLU_EMPTY_TEXT;
    cl_uint count = 0;
    cl_int status = clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL);
    if (status != CL_SUCCESS) return clu_check(status, "clGetKernelInfo");
    cl_uint expected = 0;
    for (cl_uint i = 0; i < info->parameter_count; i++) expected += !lacking || !lacking[i];
    if (count != expected) {
        clu_append_format(&difference, CLU_DIFFERENCE("with %u parameter%s", "%u"),
                          (unsigned)expected, expected == 1 ? "" : "s", (unsigned)count);
        clu_append_format(detail, "kernel `%s`: ", info->name);
    }
    for (cl_uint index = 0, slot = 0; slot < count && !difference.size; index++) {
        if (lacking && lacking[index]) continue;
        const clu_comparison comparison = {kernel, slot++, &info->parameters[index], &difference};
        for (size_t i = 0; i < CLU_COUNT(comparisons) && !difference.size; i++)
            comparisons[i](&comparison);
        if (!difference.size) continue;
        clu_append_format(detail, "kernel `%s`, ", info->name);
        clu_append_parameter(detail, info, index);
    }
    if (difference.size)
        clu_append_format(detail,
                          "%s; likely cause: a macro of this device or a build option changes the "
                          "kernel; generate with the same -D and --extension options",
                          clu_str(&difference));
    detail->failed |= difference.failed;
    clu_text_free(&difference);
    return CL_SUCCESS;
}
