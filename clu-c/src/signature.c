/* ---- Comparing the driver's argument info with the metadata ---- */

/* PoCL renames by macro whatever is spelled like a built-in function. */
#define CLU_RENAME_PREFIX "_cl_"

static const char *clu_original_name(const char *name) {
    const char *rest = clu_after(name, CLU_RENAME_PREFIX);
    return rest ? rest : name;
}

/* The usual name of a built-in type in any spelling, such as "uint" for "unsigned int"; or NULL. */
static const char *clu_builtin_type(const char *name) {
    static const char *const synonyms[][2] = {
        {"signed char", "char"},    {"unsigned char", "uchar"},    {"signed short", "short"},
        {"short int", "short"},     {"unsigned short", "ushort"},  {"unsigned short int", "ushort"},
        {"signed", "int"},          {"signed int", "int"},         {"unsigned", "uint"},
        {"unsigned int", "uint"},   {"signed long", "long"},       {"long int", "long"},
        {"unsigned long", "ulong"}, {"unsigned long int", "ulong"}};
    static const char *const scalars[] = {"char", "uchar", "short", "ushort", "int",   "uint",
                                          "long", "ulong", "half",  "float",  "double"};
    static const char *const lanes[] = {"", "2", "3", "4", "8", "16"};
    static const char *const opaque[] = {"image1d_t", "image1d_buffer_t", "image1d_array_t",
                                         "image2d_t", "image2d_array_t",  "image3d_t",
                                         "sampler_t", "queue_t"};
    for (size_t i = 0; i < CLU_COUNT(synonyms); i++)
        if (strcmp(name, synonyms[i][0]) == 0) return synonyms[i][1];
    for (size_t i = 0; i < CLU_COUNT(opaque); i++)
        if (strcmp(name, opaque[i]) == 0) return name;
    for (size_t i = 0; i < CLU_COUNT(scalars); i++) {
        const char *rest = clu_after(name, scalars[i]);
        for (size_t n = 0; rest && n < CLU_COUNT(lanes); n++)
            if (strcmp(rest, lanes[n]) == 0) return name;
    }
    return NULL;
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
    clu_text name = CLU_EMPTY_TEXT;
    cl_int status;
    CLU_QUERY_TEXT(status, &name, clGetKernelArgInfo, c->kernel, c->index, CL_KERNEL_ARG_TYPE_NAME);
    while (name.size && (name.bytes[name.size - 1] == '*' || name.bytes[name.size - 1] == ' '))
        name.bytes[--name.size] = '\0';
    const char *compiled = clu_builtin_type(clu_str(&name));
    const char *generated = clu_builtin_type(c->expected->type_name);
    if (compiled && generated && strcmp(compiled, generated) &&
        strcmp(clu_str(&name), c->expected->spelled_type))
        clu_append_format(c->difference, CLU_DIFFERENCE("for %s", "%s"), generated, compiled);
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

/* Adds the first difference between a kernel's parameters and the generated ones. */
static void clu_compare_parameters(clu_text *detail, cl_kernel kernel,
                                   const clu_kernel_info *info) {
    static void (*const comparisons[])(const clu_comparison *) = {
        clu_compare_name, clu_compare_address_space, clu_compare_type, clu_compare_access,
        clu_compare_qualifiers};
    clu_text difference = CLU_EMPTY_TEXT;
    cl_uint count = info->parameter_count;
    clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL);
    if (count != info->parameter_count) {
        clu_append_format(&difference, CLU_DIFFERENCE("with %u parameter%s", "%u"),
                          (unsigned)info->parameter_count, info->parameter_count == 1 ? "" : "s",
                          (unsigned)count);
        clu_append_format(detail, "kernel `%s`: ", info->name);
    }
    for (cl_uint index = 0; index < count && !difference.size; index++) {
        const clu_comparison comparison = {kernel, index, &info->parameters[index], &difference};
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
}
