/* ---- The tuning files that contexts have loaded ---- */

/* A kernel with a pick's settings, and otherwise the options of the build that it stands in for. */
typedef struct clu_stand_in {
    struct clu_stand_in *next;
    const clu_pick *pick;
    clu_text options;
    cl_kernel kernel; /* NULL if it does not build. */
    cl_program program;
} clu_stand_in;

typedef struct clu_tuning {
    /* Under clu_table_lock. */
    struct clu_tuning *next;
    size_t references;
    /* These never change. */
    cl_context context; /* It holds a reference, so that no other context gets its address. */
    uint64_t source_id;
    size_t source_size; /* The id of a split source does not show what was added to it. */
    clu_pick *picks;
    /* Held while a stand-in is sought or built. Taken before a program's lock. */
    clu_mutex lock;
    clu_stand_in *stand_ins;
} clu_tuning;

static clu_tuning *clu_tunings;

static void clu_drop_tuning(clu_tuning *tuning) {
    clu_lock(&clu_table_lock);
    const int is_last = --tuning->references == 0;
    clu_unlock(&clu_table_lock);
    if (!is_last) return;
    while (tuning->stand_ins) {
        clu_stand_in *stand_in = tuning->stand_ins;
        tuning->stand_ins = stand_in->next;
        cluReleaseHoldingInstance(&stand_in->kernel, &stand_in->program);
        clu_text_free(&stand_in->options);
        free(stand_in);
    }
    clu_free_picks(tuning->picks);
    clReleaseContext(tuning->context);
    clu_mutex_destroy(&tuning->lock);
    free(tuning);
}

/* A NULL `context` or `source_id` stands for any. `added` may be NULL. */
static void clu_replace_tunings(cl_context context, const uint64_t *source_id, clu_tuning *added) {
    clu_tuning *dropped = NULL;
    clu_lock(&clu_table_lock);
    for (clu_tuning **link = &clu_tunings; *link;) {
        clu_tuning *old = *link;
        if ((context && old->context != context) || (source_id && old->source_id != *source_id)) {
            link = &old->next;
            continue;
        }
        *link = old->next;
        old->next = dropped;
        dropped = old;
    }
    if (added) {
        added->next = clu_tunings;
        clu_tunings = added;
    }
    clu_unlock(&clu_table_lock);
    while (dropped) {
        clu_tuning *old = dropped;
        dropped = old->next;
        clu_drop_tuning(old);
    }
}

static void clu_release_tunings(cl_context context) { clu_replace_tunings(context, NULL, NULL); }

/* Takes the sieve's picks, unless it has none or a fault. */
static clu_tuning *clu_new_tuning(clu_sieve *sieve, cl_context context, uint64_t source_id) {
    if (!sieve->picks || sieve->fault.size || sieve->fault.failed) return NULL;
    clu_tuning *tuning = (clu_tuning *)calloc(1, sizeof *tuning);
    sieve->fault.failed = !tuning;
    if (!tuning) return NULL;
    clRetainContext(context);
    clu_mutex_create(&tuning->lock);
    tuning->references = 1;
    tuning->context = context;
    tuning->source_id = source_id;
    tuning->picks = sieve->picks;
    sieve->picks = NULL;
    return tuning;
}

static void clu_apply_tuning(clu_sieve *sieve, cl_context context, clu_text *text) {
    clu_text results = CLU_EMPTY_TEXT;
    clu_text source = CLU_EMPTY_TEXT;
    clu_devices devices = CLU_NO_DEVICES;
    for (cl_uint i = 0; i < sieve->info->source_count; i++) clu_append(&source, sieve->info->source[i]);
    const uint64_t source_id = clu_source_id(clu_str(&source));
    (void)snprintf(sieve->source, sizeof sieve->source, "%016llx", (unsigned long long)source_id);
    if (!sieve->fault.size) clu_parse_tuning(&results, text, &sieve->fault);
    if (!sieve->fault.size && clu_context_devices(context, &devices) != CL_SUCCESS)
        clu_append(&sieve->fault, cluGetLastError());
    sieve->fault.failed |= text->failed | results.failed | source.failed;
    sieve->results = (const clu_result *)(void *)results.bytes;
    sieve->result_count = results.size / sizeof(clu_result);
    for (cl_uint i = 0; i < devices.count && !sieve->fault.failed; i++)
        clu_sift_for_device(sieve, devices.ids[i]);
    clu_tuning *tuning = clu_new_tuning(sieve, context, source_id);
    if (tuning) tuning->source_size = source.size;
    clu_replace_tunings(context, &source_id, tuning);
    free(devices.ids);
    clu_text_free(&results);
    clu_text_free(&source);
}

/* Reads at most one byte too many. */
static void clu_load_tuning_text(clu_text *text, const char *path, clu_text *fault) {
    clu_refusal refusal = CLU_NO_REFUSAL;
    uint64_t size = 0;
    FILE *file = clu_open_regular(path, &size, &refusal);
    if (file) {
        clu_read_up_to(text, file, size > CLU_MOST_TUNING_BYTES ? CLU_MOST_TUNING_BYTES + 1 : size,
                       &refusal);
        (void)fclose(file);
    }
    *fault = refusal.reason;
}

/* From the file at `path`, or else from `given`. */
static const char *clu_load_tuning(const clu_program_info *info, cl_context context,
                                   const char *path, const char *given) {
    clu_session *session = clu_hold_session();
    clu_text text = CLU_EMPTY_TEXT;
    clu_sieve sieve;
    memset(&sieve, 0, sizeof sieve);
    sieve.info = info;
    sieve.end = &sieve.picks;
    if (path) clu_load_tuning_text(&text, path, &sieve.fault);
    if (given) clu_append(&text, given);
    if (!info || (!path && !given))
        clu_append(&sieve.fault, "an argument is NULL");
    else if (!context && !session)
        clu_append(&sieve.fault, "there is no context, since cluInitialize() has not been called");
    else
        clu_apply_tuning(&sieve, context ? context : session->context, &text);

    const char *cause = clu_str(sieve.fault.size ? &sieve.fault : &sieve.note);
    if (sieve.fault.failed) cause = "the host is out of memory";
    const int has_note = *cause != '\0';
    if (has_note)
        clu_fail(CL_SUCCESS, "%s: %s; the defaults are used", path ? path : "the tuning text", cause);
    clu_free_picks(sieve.picks);
    clu_text_free(&sieve.fault);
    clu_text_free(&sieve.note);
    clu_text_free(&text);
    clu_drop_session(session);
    return has_note ? cluGetLastError() : NULL;
}

const char *CLU_API_CALL cluLoadTuning(const clu_program_info *info, cl_context context,
                                       const char *path) {
    return clu_load_tuning(info, context, path, NULL);
}

const char *CLU_API_CALL cluLoadTuningText(const clu_program_info *info, cl_context context,
                                           const char *text) {
    return clu_load_tuning(info, context, NULL, text);
}
