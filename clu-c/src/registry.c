/* ---- The generated programs of all contexts ----
 *
 * Each translation unit has its own copy of a header's tables, so a program is known by content. An
 * entry copies what it needs, and so outlives a plug-in whose tables it was made from.
 */

/* A kernel object for a thread that finds the caller's own in use. */
typedef struct clu_spare {
    cl_kernel kernel;
    struct clu_spare *next;
} clu_spare;

typedef struct {
    clu_text name;
    clu_verdict verdict;  /* Under the program's lock. */
    int is_wanted;        /* The same: whether the caller has asked for it. */
    clu_demands *demands; /* One for each device, or NULL. Written under both locks. */
    clu_text lacking;     /* See clu_find_lacking(). Written before its first object is made. */
    clu_spare *spares;    /* Under clu_table_lock. */
} clu_kernel_entry;

typedef struct clu_program {
    /* Under clu_table_lock. */
    struct clu_program *next, *next_by_handle;
    size_t references;
    int is_listed;
    /* What tells programs apart. It never changes. */
    cl_context context;
    clu_text name, source, options;
    clu_combination combination; /* What the options choose. */
    uint64_t interface_hash, source_id;
    cl_device_id only;         /* Of a part: see clu_prepare_parts(). Else NULL. */
    struct clu_program *whole; /* The same. The part holds a reference to it. */
    int is_owned;              /* See cluCreateProgram(). Its parts do not say so. */
    cl_uint kernel_count;
    /* Held while building and verifying. Taken before clu_table_lock. */
    clu_mutex lock;
    clu_build build;        /* It never changes once it has a handle. */
    clu_origin_info origin; /* The same; it points into the next two. */
    clu_text fallback_reason, cache_note;
    clu_kernel_entry *kernels;
} clu_program;

static clu_program *clu_programs;

/* The built ones, for launches to find. */
static clu_program *clu_programs_by_handle[251];

static clu_program **clu_bucket_of(cl_program handle) {
    return &clu_programs_by_handle[(uintptr_t)handle % CLU_COUNT(clu_programs_by_handle)];
}

/* Gives the entry whose reference it held, or NULL. */
static clu_program *clu_free_program(clu_program *program) {
    clu_program *whole = program->whole;
    for (cl_uint i = 0; program->kernels && i < program->kernel_count; i++) {
        clu_kernel_entry *entry = &program->kernels[i];
        while (entry->spares) {
            clu_spare *spare = entry->spares;
            entry->spares = spare->next;
            clReleaseKernel(spare->kernel);
            free(spare);
        }
        clu_text_free(&entry->name);
        clu_text_free(&entry->verdict.detail);
        clu_text_free(&entry->lacking);
        free(entry->demands);
    }
    free(program->kernels);
    free(program->combination.values);
    clu_release_build(&program->build);
    clu_text_free(&program->name);
    clu_text_free(&program->source);
    clu_text_free(&program->options);
    clu_text_free(&program->fallback_reason);
    clu_text_free(&program->cache_note);
    clu_mutex_destroy(&program->lock);
    free(program);
    return whole;
}

static void clu_drop_program(clu_program *program) {
    while (program) {
        clu_lock(&clu_table_lock);
        int is_last = --program->references == 0;
        clu_unlock(&clu_table_lock);
        program = is_last ? clu_free_program(program) : NULL;
    }
}

static void clu_destroy_program(clu_program *program) {
    clu_drop_program(clu_free_program(program));
}

/* One source has two interfaces if it was generated under two sets of assumed extensions. */
static uint64_t clu_hash_interface(const clu_program_info *info) {
    uint64_t hash = 0;
    for (cl_uint k = 0; k < info->kernel_count; k++) {
        const clu_kernel_info *kernel = &info->kernels[k];
        hash = clu_hash(hash, kernel->name, strlen(kernel->name) + 1);
        for (cl_uint i = 0; i < kernel->parameter_count; i++) {
            const clu_parameter_info *p = &kernel->parameters[i];
            const size_t numbers[] = {(size_t)p->kind, (size_t)p->address_space, (size_t)p->access,
                                      p->qualifiers, p->size};
            hash = clu_hash(hash, p->name, strlen(p->name) + 1);
            hash = clu_hash(hash, p->type_name, strlen(p->type_name) + 1);
            hash = clu_hash(hash, numbers, sizeof numbers);
        }
    }
    return hash;
}

static int clu_has_source(const clu_program *program, const clu_program_info *info) {
    const char *rest = clu_str(&program->source);
    for (cl_uint i = 0; rest && i < info->source_count; i++)
        rest = clu_after(rest, info->source[i]);
    return rest && !*rest;
}

/* An entry that is not built yet, or NULL if memory runs out. */
static clu_program *clu_new_program(const clu_program_info *info, cl_context context,
                                    const char *options, uint64_t interface_hash) {
    clu_program *program = (clu_program *)calloc(1, sizeof *program);
    if (!program) return NULL;
    clu_mutex_create(&program->lock);
    program->context = context;
    program->interface_hash = interface_hash;
    program->kernel_count = info->kernel_count;
    program->kernels =
        (clu_kernel_entry *)calloc((size_t)info->kernel_count + 1, sizeof *program->kernels);
    clu_append(&program->name, info->name);
    clu_append(&program->options, options);
    for (cl_uint i = 0; i < info->source_count; i++) clu_append(&program->source, info->source[i]);
    program->source_id = clu_source_id(clu_str(&program->source));
    for (cl_uint i = 0; program->kernels && i < info->kernel_count; i++)
        clu_append(&program->kernels[i].name, info->kernels[i].name);
    if (program->kernels && !program->source.failed && !program->options.failed &&
        clu_read_combination(&program->combination, info, options) == CL_SUCCESS)
        return program;
    clu_destroy_program(program);
    return NULL;
}

/* The caller holds clu_table_lock. */
static void clu_list_program(clu_program *program) {
    program->references = 1;
    program->is_listed = 1;
    program->next = clu_programs;
    clu_programs = program;
}

/* The caller holds clu_table_lock. */
static clu_program *clu_find_program(const clu_program_info *info, cl_context context,
                                     const char *options, uint64_t interface_hash) {
    clu_program *program = clu_programs;
    while (program &&
           !(program->context == context && !program->only && !program->is_owned &&
             program->interface_hash == interface_hash &&
             program->kernel_count == info->kernel_count &&
             strcmp(clu_str(&program->options), options) == 0 && clu_has_source(program, info)))
        program = program->next;
    return program;
}

/* The entry for a program, or unless `part` is 0 for that part of a split one. It is added if it is
 * new, and has a reference for the caller. NULL if memory runs out. */
static clu_program *clu_hold_program(const clu_program_info *info, cl_context context,
                                     const char *options, unsigned long part) {
    uint64_t interface_hash = clu_hash_interface(info);
    clu_text own = CLU_EMPTY_TEXT;
    clu_append(&own, options);
    if (part) clu_append_format(&own, CLU_PART_OPTION "%lu", part);
    clu_lock(&clu_table_lock);
    clu_program *program = clu_find_program(info, context, clu_str(&own), interface_hash);
    /* A whole build serves the parts that have no entry: kernels that share variables stay together. */
    if (!program && part) {
        program = clu_find_program(info, context, options, interface_hash);
        if (program && (!program->build.handle || program->build.status != CL_SUCCESS))
            program = NULL;
    }
    if (!program && !own.failed &&
        (program = clu_new_program(info, context, clu_str(&own), interface_hash)) != NULL)
        clu_list_program(program);
    if (program) program->references++;
    clu_unlock(&clu_table_lock);
    clu_text_free(&own);
    return program;
}

/* Gives an entry its finished build. The caller holds the program's lock. */
static void clu_publish_build(clu_program *program, const clu_build *build) {
    clu_lock(&clu_table_lock);
    program->build = *build;
    if (program->is_listed) {
        program->next_by_handle = *clu_bucket_of(build->handle);
        *clu_bucket_of(build->handle) = program;
    }
    clu_unlock(&clu_table_lock);
}

/* The entry that owns a handle, with a reference for the caller; or NULL. The caller holds
 * clu_table_lock. */
static clu_program *clu_hold_by_handle_locked(cl_program handle) {
    clu_program *program = *clu_bucket_of(handle);
    while (program && program->build.handle != handle) program = program->next_by_handle;
    if (program) program->references++;
    return program;
}

static clu_program *clu_hold_by_handle(cl_program handle) {
    clu_lock(&clu_table_lock);
    clu_program *program = clu_hold_by_handle_locked(handle);
    clu_unlock(&clu_table_lock);
    return program;
}

/* Drops `only` and its parts; or if that is NULL, the shared entries of a context or of all. */
static void clu_unlist_programs(cl_context context, const clu_program *only) {
    clu_program *dropped = NULL;
    clu_lock(&clu_table_lock);
    for (clu_program **link = &clu_programs; *link;) {
        clu_program *program = *link;
        const clu_program *whole = program->whole ? program->whole : program;
        if (only ? whole != only : whole->is_owned || (context && program->context != context)) {
            link = &program->next;
            continue;
        }
        *link = program->next;
        program->next = dropped;
        program->is_listed = 0;
        dropped = program;
        clu_program **bucket = clu_bucket_of(program->build.handle);
        while (*bucket && *bucket != program) bucket = &(*bucket)->next_by_handle;
        if (*bucket) *bucket = program->next_by_handle;
    }
    clu_unlock(&clu_table_lock);
    while (dropped) {
        clu_program *program = dropped;
        dropped = program->next;
        clu_drop_program(program);
    }
}

static void clu_release_kept_files(cl_context context);
static void clu_release_tunings(cl_context context);

void CLU_API_CALL cluReleasePrograms(cl_context context) {
    clu_release_queues(context);
    clu_release_kept_files(context);
    clu_release_tunings(context);
    clu_unlist_programs(context, NULL);
}

static cl_int clu_not_generated(void) {
    return clu_fail(CL_INVALID_PROGRAM, "it is not a generated program, or has been released");
}

cl_int CLU_API_CALL cluReleaseProgram(cl_program handle) {
    clu_program *program = clu_hold_by_handle(handle);
    if (!program) return clu_not_generated();
    const clu_program *whole = program->whole ? program->whole : program;
    /* Its owner calls nothing else that would let go of the context. */
    if (whole->is_owned) clu_release_queues(whole->context);
    clu_unlist_programs(NULL, whole);
    clu_drop_program(program);
    return CL_SUCCESS;
}
