/* ---- The .clubin files that a context keeps for the other builds of a program with choices ---- */

typedef struct clu_kept_file {
    struct clu_kept_file *next;
    cl_context context;
    uint64_t source_hash;
    clu_text name, bytes;
} clu_kept_file;

/* Held while a file is in use. Taken after a program's lock. */
static clu_mutex clu_kept_lock = CLU_MUTEX_INITIALIZER;
static clu_kept_file *clu_kept_files;

static void clu_free_kept_file(clu_kept_file *file) {
    clu_text_free(&file->name);
    clu_text_free(&file->bytes);
    free(file);
}

/* The link that holds a program's file, or else the last. The caller holds clu_kept_lock. */
static clu_kept_file **clu_link_to_kept_file(const clu_program *program) {
    const uint64_t hash = clu_hash(0, clu_str(&program->source), program->source.size);
    clu_kept_file **link = &clu_kept_files;
    while (*link && !((*link)->context == program->context && (*link)->source_hash == hash))
        link = &(*link)->next;
    return link;
}

/* Keeps a file in the place of an earlier one. One that cannot be read is not kept. */
static void clu_keep_file(const clu_program *program, const clu_offer *offer) {
    clu_kept_file *file = (clu_kept_file *)calloc(1, sizeof *file);
    if (!file) return;
    clu_refusal refusal = CLU_NO_REFUSAL;
    file->context = program->context;
    file->source_hash = clu_hash(0, clu_str(&program->source), program->source.size);
    clu_append(&file->name, offer->name);
    if (offer->path)
        clu_load_whole(&file->bytes, offer->path, 0, &refusal);
    else
        clu_append_bytes(&file->bytes, offer->bytes, offer->size);
    clu_text_free(&refusal.reason);
    if (refusal.kind == CLU_FALLBACK_NONE && !file->bytes.failed) {
        clu_lock(&clu_kept_lock);
        clu_kept_file **link = clu_link_to_kept_file(program);
        clu_kept_file *earlier = *link;
        file->next = earlier ? earlier->next : NULL;
        *link = file;
        file = earlier;
        clu_unlock(&clu_kept_lock);
    }
    if (file) clu_free_kept_file(file);
}

/* Whether the context has a file for this program, whose builds are all whole. */
static int clu_keeps_file(const clu_program_info *info, cl_context context) {
    if (!info->choice_count) return 0;
    clu_program sought;
    memset(&sought, 0, sizeof sought);
    sought.context = context;
    for (cl_uint i = 0; i < info->source_count; i++) clu_append(&sought.source, info->source[i]);
    clu_lock(&clu_kept_lock);
    const int is_kept = *clu_link_to_kept_file(&sought) != NULL;
    clu_unlock(&clu_kept_lock);
    clu_text_free(&sought.source);
    return is_kept;
}

/* NULL means those of every context. */
static void clu_release_kept_files(cl_context context) {
    clu_lock(&clu_kept_lock);
    for (clu_kept_file **link = &clu_kept_files; *link;) {
        clu_kept_file *file = *link;
        if (context && file->context != context) {
            link = &file->next;
        } else {
            *link = file->next;
            clu_free_kept_file(file);
        }
    }
    clu_unlock(&clu_kept_lock);
}
