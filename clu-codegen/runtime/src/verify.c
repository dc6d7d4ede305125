/* ---- Comparing a built kernel with its metadata ---- */

typedef enum { CLU_UNVERIFIED, CLU_USABLE, CLU_ABSENT, CLU_MISMATCH } clu_outcome;

typedef struct {
    clu_outcome outcome;
    clu_text detail; /* For a mismatch: what differs, without the kernel's name. */
} clu_verdict;

/* PoCL renames by macro whatever is spelled like a built-in function. */
#define CLU_RENAME_PREFIX "_cl_"

static const char *clu_original_name(const char *name) {
    const char *rest = clu_after(name, CLU_RENAME_PREFIX);
    return rest ? rest : name;
}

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

/* The usual name of a built-in type in any spelling, such as "uint" for "unsigned int"; or NULL. */
static const char *clu_builtin_type(const char *name) {
    static const char *const synonyms[][2] = {
        {"signed char", "char"},     {"unsigned char", "uchar"},
        {"signed short", "short"},   {"short int", "short"},
        {"unsigned short", "ushort"}, {"unsigned short int", "ushort"},
        {"signed", "int"},           {"signed int", "int"},
        {"unsigned", "uint"},        {"unsigned int", "uint"},
        {"signed long", "long"},     {"long int", "long"},
        {"unsigned long", "ulong"},  {"unsigned long int", "ulong"}};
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

static void clu_differ(const clu_comparison *c, const char *generated, const char *compiled) {
    clu_append_format(c->difference, "generated for %s, but this device compiled %s", generated,
                      compiled);
}

static void clu_compare_name(const clu_comparison *c) {
    clu_text name = CLU_EMPTY_TEXT;
    cl_int status;
    CLU_QUERY_TEXT(status, &name, clGetKernelArgInfo, c->kernel, c->index, CL_KERNEL_ARG_NAME);
    const char *compiled = clu_original_name(clu_str(&name));
    if (*compiled && *c->expected->name && strcmp(compiled, clu_original_name(c->expected->name)))
        clu_append_format(c->difference, "this device compiled parameter `%s` in its place", compiled);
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
        clu_differ(c, generated, compiled);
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
    if (compiled && (cl_int)space != generated->value) clu_differ(c, generated->name, compiled);
}

static void clu_compare_access(const clu_comparison *c) {
    /* In the order of clu_access. */
    static const clu_constant accesses[] = {{CL_KERNEL_ARG_ACCESS_NONE, "no image or pipe"},
                                            {CL_KERNEL_ARG_ACCESS_READ_ONLY, "read_only"},
                                            {CL_KERNEL_ARG_ACCESS_WRITE_ONLY, "write_only"},
                                            {CL_KERNEL_ARG_ACCESS_READ_WRITE, "read_write"}};
    cl_kernel_arg_access_qualifier access;
    if (c->expected->kind != CLU_KIND_IMAGE && c->expected->kind != CLU_KIND_PIPE) return;
    if (!clu_ask(c, CL_KERNEL_ARG_ACCESS_QUALIFIER, sizeof access, &access)) return;
    const clu_constant *generated = &accesses[c->expected->access];
    const char *compiled = clu_name_of((cl_int)access, accesses, CLU_COUNT(accesses), NULL);
    if (compiled && (cl_int)access != generated->value) clu_differ(c, generated->name, compiled);
}

/* `restrict` is left out: sources often use it on some devices only, and callers cannot tell. */
static void clu_compare_qualifiers(const clu_comparison *c) {
    static const char *const names[] = {"unqualified data", "const data", "volatile data",
                                        "const volatile data"};
    cl_kernel_arg_type_qualifier bits;
    if (!clu_is_pointer(c->expected)) return;
    if (!clu_ask(c, CL_KERNEL_ARG_TYPE_QUALIFIER, sizeof bits, &bits)) return;
    unsigned implied = c->expected->address_space == CLU_SPACE_CONSTANT ? CLU_QUALIFIER_CONST : 0;
    unsigned generated =
        implied | (c->expected->qualifiers & (CLU_QUALIFIER_CONST | CLU_QUALIFIER_VOLATILE));
    unsigned compiled = implied | (bits & CL_KERNEL_ARG_TYPE_CONST ? CLU_QUALIFIER_CONST : 0) |
                        (bits & CL_KERNEL_ARG_TYPE_VOLATILE ? CLU_QUALIFIER_VOLATILE : 0);
    if (compiled != generated) clu_differ(c, names[generated], names[compiled]);
}

/* Adds the first difference between a kernel's parameters and the generated ones. */
static void clu_compare_parameters(clu_text *detail, cl_kernel kernel, const clu_kernel_info *info) {
    static void (*const comparisons[])(const clu_comparison *) = {
        clu_compare_name, clu_compare_address_space, clu_compare_type, clu_compare_access,
        clu_compare_qualifiers};
    cl_uint count = info->parameter_count;
    clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL);
    if (count != info->parameter_count) {
        clu_append_format(detail, "generated with %u parameter%s, but this device compiled %u",
                          (unsigned)info->parameter_count, info->parameter_count == 1 ? "" : "s",
                          (unsigned)count);
        return;
    }
    clu_text difference = CLU_EMPTY_TEXT;
    for (cl_uint index = 0; index < count && !difference.size; index++) {
        const clu_comparison comparison = {kernel, index, &info->parameters[index], &difference};
        for (size_t i = 0; i < CLU_COUNT(comparisons) && !difference.size; i++)
            comparisons[i](&comparison);
        if (difference.size) clu_append_parameter(detail, info, index);
    }
    clu_append(detail, clu_str(&difference));
    detail->failed |= difference.failed;
    clu_text_free(&difference);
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
    cl_kernel marker = line ? clu_create_prefixed(program, "clu_unconfirmed_", name, &status) : NULL;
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

/* Why a kernel cannot be used, or NULL. */
static const char *clu_fault_of(const clu_verdict *verdict) {
    if (verdict->outcome == CLU_ABSENT)
        return "it does not exist on this device: a preprocessor condition left it out";
    return verdict->outcome == CLU_MISMATCH ? clu_str(&verdict->detail) : NULL;
}
