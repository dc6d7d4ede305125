/* ---- The results of a tuning file that are for one program and context ---- */

/* What to launch in the place of one kernel, build and class of sizes. It never changes. */
typedef struct clu_pick {
    struct clu_pick *next;
    cl_device_id device;
    cl_uint index;
    cl_long *choices, *tuned; /* One allocation. */
    int changes_settings;
    /* Whether `tuned` was tried with a range of the caller's, which does not follow the settings. */
    int allows_own_range;
    cl_ulong size[3], local[3];
} clu_pick;

/* Only a setting that lists its values is ever changed by a file. */
static int clu_is_tunable(const clu_choice_info *choice) {
    return choice->kind == CLU_CHOICE_SETTING && choice->value_count;
}

static int clu_read_choice(cl_long *value, const clu_choice_info *choice, clu_item item) {
    const char *sign = clu_after(item.start, choice->name);
    if (!sign || *sign != '=') return 0;
    const clu_item text = {sign + 1, item.size - (size_t)(sign + 1 - item.start)};
    cl_uint place = 0;
    while (place < choice->value_count && !clu_item_is(text, choice->values[place])) place++;
    *value = place;
    return (place < choice->value_count || !choice->value_count) &&
           (choice->kind == CLU_CHOICE_VARIANT || clu_item_integer(text, value));
}

/* Reads "REAL=double, TILE=16", which names all choices in order. */
static int clu_read_choices(cl_long *values, const clu_program_info *info, const char *value) {
    const char *list = clu_list_of(value);
    for (cl_uint i = 0; i < info->choice_count; i++)
        if (!list || !clu_read_choice(&values[i], &info->choices[i], clu_take_item(&list))) return 0;
    return !list;
}

static int clu_read_tuned(clu_pick *pick, const clu_program_info *info, const char *value) {
    int is_read = clu_read_choices(pick->tuned, info, value);
    for (cl_uint i = 0; is_read && i < info->choice_count; i++) {
        pick->changes_settings |= pick->tuned[i] != pick->choices[i];
        is_read = pick->tuned[i] == pick->choices[i] || clu_is_tunable(&info->choices[i]);
    }
    return is_read;
}

static int clu_read_local(clu_pick *pick, const char *value) {
    int is_read = clu_read_sizes(pick->local, value);
    for (int i = 0; pick->local[0] && i < 3; i++) is_read &= !pick->local[i] == !pick->size[i];
    return is_read;
}

static void clu_wrong_value(clu_text *fault, const clu_result *result, clu_key key,
                            const char *wanted) {
    clu_append_format(fault, "line %u: `%s` is not %s", result->lines[key], clu_keys[key], wanted);
}

static void clu_read_pick(clu_pick *pick, const clu_program_info *info, const clu_result *result,
                          clu_text *fault) {
    const char *const *values = result->values;
    pick->allows_own_range = strcmp(values[CLU_KEY_RANGE], "given") == 0;
    if (!clu_read_choices(pick->choices, info, values[CLU_KEY_CHOICES]))
        clu_wrong_value(fault, result, CLU_KEY_CHOICES, "a value for each choice");
    else if (!clu_read_sizes(pick->size, values[CLU_KEY_SIZE]) || !pick->size[0])
        clu_wrong_value(fault, result, CLU_KEY_SIZE, "one to three sizes");
    else if (!pick->allows_own_range && strcmp(values[CLU_KEY_RANGE], "contract") != 0)
        clu_wrong_value(fault, result, CLU_KEY_RANGE, "`contract` or `given`");
    else if (!clu_read_tuned(pick, info, values[CLU_KEY_TUNED]))
        clu_wrong_value(fault, result, CLU_KEY_TUNED, "`choices` with other listed settings");
    else if (!clu_read_local(pick, values[CLU_KEY_LOCAL]))
        clu_wrong_value(fault, result, CLU_KEY_LOCAL, "`none` or a size for each dimension");
}

static void clu_free_picks(clu_pick *picks) {
    while (picks) {
        clu_pick *next = picks->next;
        free(picks->choices);
        free(picks);
        picks = next;
    }
}

/* A program and one of its devices, as a file names them, and what has been found for them. */
typedef struct {
    const clu_program_info *info;
    char source[17];
    cl_device_id device;
    const char *name, *driver;
    const clu_result *results;
    size_t result_count;
    clu_pick *picks, **end;
    /* A fault voids the whole file. A note tells of results that are missing or stale. */
    clu_text fault, note;
} clu_sieve;

static void clu_add_pick(clu_sieve *sieve, const clu_result *result, cl_uint index) {
    const size_t count = sieve->info->choice_count;
    clu_pick *pick = (clu_pick *)calloc(1, sizeof *pick);
    cl_long *values = (cl_long *)calloc(2 * count + 1, sizeof *values);
    if (!pick || !values) {
        free(pick);
        free(values);
        sieve->fault.failed = 1;
        return;
    }
    pick->device = sieve->device;
    pick->index = index;
    pick->choices = values;
    pick->tuned = values + count;
    *sieve->end = pick;
    sieve->end = &pick->next;
    clu_read_pick(pick, sieve->info, result, &sieve->fault);
}

/* The place of a result's kernel, or the number of kernels if it is for another or another device. */
static cl_uint clu_kernel_of(const clu_sieve *sieve, const clu_result *result) {
    const clu_kernel_info *kernel = cluFindKernelInfo(sieve->info, result->kernel);
    if (!kernel || strcmp(result->values[CLU_KEY_DEVICE], sieve->name) != 0)
        return sieve->info->kernel_count;
    return (cl_uint)(kernel - sieve->info->kernels);
}

/* Notes why a result does not hold, unless one of `picks` has taken its place. */
static void clu_note_stale(clu_sieve *sieve, const clu_result *result, const clu_pick *picks) {
    const cl_uint index = clu_kernel_of(sieve, result);
    const char *const *values = result->values;
    while (picks && picks->index != index) picks = picks->next;
    if (picks || index == sieve->info->kernel_count) return;
    if (strcmp(values[CLU_KEY_SOURCE], sieve->source) == 0)
        clu_append_format(&sieve->note, "kernel `%s` was tuned with driver %s, not %s",
                          result->kernel, values[CLU_KEY_DRIVER], sieve->driver);
    else if (strcmp(values[CLU_KEY_FILE], sieve->info->name) == 0)
        clu_append_format(&sieve->note, "`%s` has changed since kernel `%s` was tuned",
                          sieve->info->name, result->kernel);
}

static void clu_sift_results(clu_sieve *sieve) {
    clu_pick **first = sieve->end;
    for (size_t i = 0; i < sieve->result_count && !sieve->fault.size; i++) {
        const clu_result *result = &sieve->results[i];
        const cl_uint index = clu_kernel_of(sieve, result);
        if (index < sieve->info->kernel_count &&
            strcmp(result->values[CLU_KEY_SOURCE], sieve->source) == 0 &&
            strcmp(result->values[CLU_KEY_DRIVER], sieve->driver) == 0)
            clu_add_pick(sieve, result, index);
    }
    for (size_t i = 0; i < sieve->result_count && !sieve->note.size; i++)
        clu_note_stale(sieve, &sieve->results[i], *first);
    if (!*first && !sieve->note.size)
        clu_append_format(&sieve->note, "it has no result for `%s` on %s", sieve->info->name,
                          sieve->name);
}

static void clu_sift_for_device(clu_sieve *sieve, cl_device_id device) {
    clu_text name = CLU_EMPTY_TEXT;
    clu_text driver = CLU_EMPTY_TEXT;
    clu_append_device_text(&name, device, CL_DEVICE_NAME);
    clu_append_device_text(&driver, device, CL_DRIVER_VERSION);
    sieve->device = device;
    sieve->name = name.bytes ? clu_trim(name.bytes) : "";
    sieve->driver = driver.bytes ? clu_trim(driver.bytes) : "";
    clu_sift_results(sieve);
    sieve->name = sieve->driver = NULL;
    clu_text_free(&name);
    clu_text_free(&driver);
}
