/* ---- Launches of a program that has a tuning file. The Rust runtime takes the same steps. ----
 *
 * The file only proposes. A launch that has passed its checks may find a pick, and then ends early.
 * The pick is one more launch, which is checked as any other. If that one is refused, the launch
 * is made again as it was given.
 */

typedef struct clu_detour {
    /* It holds a reference to each, or both are NULL. */
    clu_tuning *tuning;
    clu_program *program;
    cl_uint index;
    const clu_pick *pick;
    /* While the pick is launched. */
    int is_taken, has_run;
} clu_detour;

/* Whether the program has a tuning file. The caller holds clu_table_lock. */
static int clu_open_detour(clu_detour *detour, clu_program *program, cl_uint index) {
    clu_tuning *tuning = clu_tunings;
    while (tuning && (tuning->context != program->context || tuning->source_id != program->source_id ||
                      tuning->source_size != program->source.size))
        tuning = tuning->next;
    if (!tuning) return 0;
    tuning->references++;
    program->references++;
    detour->tuning = tuning;
    detour->program = program;
    detour->index = index;
    return 1;
}

static void clu_close_detour(clu_detour *detour) {
    clu_drop_tuning(detour->tuning);
    clu_drop_program(detour->program);
}

/* The power of two that is nearest to a side. */
static cl_ulong clu_size_class(cl_ulong side) {
    cl_ulong stretched = clu_saturating_sum(side, side / 3);
    while (stretched & (stretched - 1)) stretched &= stretched - 1;
    return stretched;
}

static int clu_suits(const clu_pick *pick, const clu_launch *launch) {
    const clu_nd_range *given = &launch->params->nd_range, *settled = &launch->range;
    const clu_program_info *program = launch->info->program ? launch->info->program() : NULL;
    int suits = pick->device == launch->queue.device &&
                (!given->dim || pick->allows_own_range || !pick->changes_settings);
    for (cl_uint i = 0; program && i < program->choice_count; i++)
        suits &= pick->choices[i] == launch->choices[i];
    for (cl_uint i = 0; i < 3; i++) {
        suits &= pick->size[i] == (i < settled->dim ? clu_size_class(settled->global[i]) : 0);
        if (!pick->local[i]) continue;
        suits &= (i >= given->dim || !given->local[i]) && (size_t)pick->local[i] == pick->local[i];
        /* Without a contract, nobody else would refuse a smaller last group. */
        suits &= launch->info->clause_count || settled->global[i] % pick->local[i] == 0;
    }
    return suits;
}

/* Whether there is a pick to launch in the place of this launch. */
static int clu_finds_pick(const clu_launch *launch) {
    clu_detour *detour = launch->detour;
    if (detour->is_taken) return 0;
    const clu_pick *pick = detour->tuning->picks;
    while (pick && !(pick->index == detour->index && clu_suits(pick, launch))) pick = pick->next;
    if (pick && (pick->changes_settings || pick->local[0])) detour->pick = pick;
    return detour->pick != NULL;
}

/* Gives a range that has no work-group size that of the pick. */
static void clu_take_tuned_group(const clu_detour *detour, clu_nd_range *range) {
    for (cl_uint i = 0; detour->is_taken && detour->pick->local[0] && i < 3; i++)
        range->local[i] = (size_t)detour->pick->local[i];
}

static void clu_build_stand_in(clu_stand_in *stand_in, const clu_detour *detour,
                               const clu_program_info *info) {
    const char *base = clu_str(&stand_in->options);
    const char *values = strstr(base, CLU_VALUE_OPTION);
    clu_text options = CLU_EMPTY_TEXT;
    clu_append_bytes(&options, base, values ? (size_t)(values - base) : 0);
    for (cl_uint i = 0; i < info->choice_count; i++)
        clu_append_format(&options, CLU_VALUE_OPTION "%s=%lld", info->choices[i].name,
                          (long long)detour->pick->tuned[i]);
    const char *part = strstr(base, CLU_PART_OPTION);
    const unsigned long number = part ? strtoul(part + strlen(CLU_PART_OPTION), NULL, 10) : 0;
    info = &info->variants[detour->program->combination.variant];
    clu_program *program = NULL;
    if (!options.failed)
        program = clu_hold_program(info, detour->program->context, clu_str(&options), number);
    if (program)
        clu_prepare_anywhere(&stand_in->program, &stand_in->kernel, program, info, detour->index, NULL);
    if (stand_in->kernel) clRetainProgram(stand_in->program);
    clu_drop_program(program);
    clu_text_free(&options);
    if (stand_in->kernel) return;
    clu_append_format(&options,
                      "kernel `%s` does not build with its tuned settings; the defaults are used",
                      info->kernels[detour->index].name);
    clu_say(&options);
}

/* For a pick that changes settings. It is built on first use, and lives as long as the tuning. */
static const clu_stand_in *clu_get_stand_in(const clu_detour *detour, const clu_program_info *info) {
    clu_tuning *tuning = detour->tuning;
    const char *options = clu_str(&detour->program->options);
    clu_lock(&tuning->lock);
    clu_stand_in *stand_in = tuning->stand_ins;
    while (stand_in &&
           (stand_in->pick != detour->pick || strcmp(clu_str(&stand_in->options), options) != 0))
        stand_in = stand_in->next;
    const int is_new = !stand_in;
    if (is_new) stand_in = (clu_stand_in *)calloc(1, sizeof *stand_in);
    if (is_new && stand_in) {
        stand_in->pick = detour->pick;
        clu_append(&stand_in->options, options);
        if (!stand_in->options.failed) clu_build_stand_in(stand_in, detour, info);
        stand_in->next = tuning->stand_ins;
        tuning->stand_ins = stand_in;
    }
    clu_unlock(&tuning->lock);
    return stand_in && stand_in->kernel ? stand_in : NULL;
}
