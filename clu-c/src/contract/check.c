/* ---- Checking a launch against its kernel's contract ---- */

/* What the clauses that apply to a build say of its range. */
typedef struct {
    const clu_clause_info *range; /* A `range` or `cover`, or NULL. */
    const clu_clause_info *local;
    int reads_groups;
    unsigned offsets; /* CLU_READS_OFFSET bits. */
    int rounds;       /* The kernel ignores more work-items. */
} clu_outline;

static clu_outline clu_outline_of(clu_facts *facts) {
    const clu_kernel_info *info = facts->launch->info;
    const clu_clause_info *by_rule[CLU_RULE_LARGE + 1] = {NULL};
    unsigned reads = 0, offsets = 0;
    for (cl_uint i = info->contract.outline_start; i < info->contract.outline_end; i++) {
        const clu_clause_info *clause = &info->clauses[i];
        reads |= clause->reads;
        if (!clu_applies(facts, clause)) continue;
        offsets |= clause->reads;
        by_rule[clause->rule] = clause;
    }
    facts->is_large = by_rule[CLU_RULE_LARGE] != NULL;
    const clu_clause_info *cover = by_rule[CLU_RULE_COVER];
    const clu_outline outline = {cover ? cover : by_rule[CLU_RULE_RANGE], by_rule[CLU_RULE_LOCAL],
                                 (reads & CLU_READS_GROUPS) != 0, offsets, 0};
    return outline;
}

static int clu_is_empty(const clu_nd_range *range) {
    for (cl_uint i = 0; i < range->dim; i++)
        if (!range->global[i]) return 1;
    return 0;
}

static cl_int clu_evaluate_sizes(clu_facts *facts, const clu_clause_info *clause, size_t *sizes) {
    clu_integer results[3];
    cl_int status = clu_evaluate(facts, clause, results);
    for (cl_uint i = 0; i < clause->result_count; i++) sizes[i] = (size_t)results[i].value;
    return status;
}

static cl_int clu_check_dimensions(const clu_facts *facts) {
    const cl_uint needed = facts->clause->result_count;
    if (needed == facts->range->dim) return CL_SUCCESS;
    const clu_shown global = clu_show(facts->range->global, facts->range->dim);
    return clu_refuse_clause(
        facts, CL_INVALID_WORK_DIMENSION, "it needs %u dimension%s @ but the global size %s has %u",
        (unsigned)needed, needed == 1 ? "" : "s", global.text, (unsigned)facts->range->dim);
}

/* Compares the global size with the contract's, or takes that if none is given. */
static cl_int clu_settle_global_size(clu_facts *facts, clu_outline *outline) {
    clu_nd_range *range = facts->range;
    if (!outline->range)
        return range->dim ? CL_SUCCESS
                          : clu_fail(CL_INVALID_GLOBAL_WORK_SIZE,
                                     "its contract states no range, so the launch needs one");
    outline->rounds = outline->range->rule == CLU_RULE_COVER;
    if (!range->dim) {
        memset(range, 0, sizeof *range);
        range->dim = outline->range->result_count;
        if (CLU_RARELY(facts->launch->detour)) clu_take_tuned_group(facts->launch->detour, range);
        return clu_evaluate_sizes(facts, outline->range, range->global);
    }
    size_t stated[3] = {0, 0, 0};
    cl_int status = clu_evaluate_sizes(facts, outline->range, stated);
    if (status == CL_SUCCESS) status = clu_check_dimensions(facts);
    if (status != CL_SUCCESS) return status;
    int differs = 0;
    for (cl_uint i = 0; i < 3 && i < range->dim; i++) {
        outline->rounds &= range->global[i] >= stated[i];
        differs |= range->global[i] != stated[i];
    }
    if (!differs || outline->range->rule == CLU_RULE_COVER) return CL_SUCCESS;
    const clu_shown needed = clu_show(stated, range->dim);
    const clu_shown given = clu_show(range->global, range->dim);
    return clu_refuse_clause(facts, CL_INVALID_GLOBAL_WORK_SIZE,
                             "it needs the global size %s @ but was given %s", needed.text,
                             given.text);
}

/* Takes the work-group size of the caller, the kernel or the contract. Without one, it is 0. */
static cl_int clu_settle_stated_group(clu_facts *facts, const clu_outline *outline) {
    clu_nd_range *range = facts->range;
    const size_t *local = NULL;
    cl_int status = clu_find_local_size(range, facts->launch->demands->required_size, &local);
    if (local && local != range->local) memcpy(range->local, local, sizeof range->local);
    if (status != CL_SUCCESS || local || !outline->local) return status;
    status = clu_evaluate_sizes(facts, outline->local, range->local);
    const cl_uint count = outline->local->result_count;
    cl_uint given = 0;
    for (cl_uint i = 0; i < count; i++) given += range->local[i] != 0;
    if (status != CL_SUCCESS || (count == range->dim && given == count)) return status;
    const clu_shown global = clu_show(range->global, range->dim);
    const clu_shown group = clu_show(range->local, count);
    if (count == range->dim)
        return clu_fail(CL_INVALID_WORK_GROUP_SIZE, "the local size %s has no work-items", group.text);
    return clu_fail(CL_INVALID_WORK_DIMENSION,
                    "the global size %s and the local size %s differ in their number of dimensions",
                    global.text, group.text);
}

static cl_int clu_check_ids(const clu_facts *facts, const clu_outline *outline) {
    const clu_nd_range *range = facts->range;
    const size_t largest = CLU_LARGEST_ORDINARY;
    cl_ulong items = 1;
    int is_past = 0;
    for (cl_uint i = 0; i < range->dim; i++) {
        if (range->offset[i] && !(outline->offsets & CLU_READS_OFFSET(i)))
            return clu_fail(CL_INVALID_GLOBAL_OFFSET,
                            "its contract allows no global offset in dimension %u, but it is %zu",
                            (unsigned)i, range->offset[i]);
        items *= range->global[i];
        is_past |= range->global[i] > largest || range->offset[i] > largest - range->global[i] ||
                   items > largest;
    }
    if (!is_past || facts->is_large) return CL_SUCCESS;
    const clu_shown global = clu_show(range->global, range->dim);
    return facts->is_quiet ? CL_INVALID_GLOBAL_WORK_SIZE
                           : clu_fail(CL_INVALID_GLOBAL_WORK_SIZE,
                                      "the global size %s reaches past " CLU_NOT_LARGE, global.text);
}

/* All that can depend on the work-group size, which is settled. */
static cl_int clu_check_sizes(clu_facts *facts, const clu_outline *outline) {
    cl_int status = clu_fit_groups(facts->range, outline->rounds);
    if (status == CL_SUCCESS) status = clu_check_ids(facts, outline);
    return status == CL_SUCCESS ? clu_check_requirements_and_extents(facts) : status;
}

static int clu_takes_contract_memory(const clu_launch *launch, cl_uint index) {
    return (launch->info->parameters[index].flags & CLU_PARAMETER_SIZED) && !clu_lacks(launch, index);
}

static int clu_local_memory_fits(clu_facts *facts) {
    const clu_launch *launch = facts->launch;
    cl_ulong total = clu_saturating_sum(launch->tally.local_bytes, launch->demands->local_memory);
    for (cl_uint i = 0; i < launch->info->parameter_count; i++)
        if (clu_takes_contract_memory(launch, i))
            total = clu_saturating_sum(
                total, clu_local_bytes(&launch->info->parameters[i], clu_contract_bytes(facts, i)));
    return total <= launch->demands->local_limit;
}

/* Chooses the work-group size. A contract that reads it gets the largest that it accepts. */
static cl_int clu_check_chosen_group(clu_facts *facts, const clu_outline *outline) {
    const clu_group_limits *room = &facts->launch->demands->room;
    const clu_nd_range asked = *facts->range;
    const size_t best = clu_group_budget(room);
    facts->is_quiet = 1;
    for (size_t budget = best; budget && outline->reads_groups; budget /= 2) {
        clu_choose_group(facts->range, room, budget, outline->rounds);
        if (clu_check_sizes(facts, outline) == CL_SUCCESS && clu_local_memory_fits(facts))
            return CL_SUCCESS;
        *facts->range = asked;
    }
    facts->is_quiet = 0;
    const size_t row = clu_next_multiple(asked.global[0], CLU_CPU_STEP);
    if (outline->reads_groups || !room->is_cpu)
        clu_choose_group(facts->range, room, best, outline->rounds);
    else if (asked.dim == 1 && row > CLU_CPU_LONG_ROW)
        facts->range->global[0] = row;
    return clu_check_sizes(facts, outline);
}

static cl_int clu_check_facts(clu_facts *facts) {
    clu_launch *launch = facts->launch;
    if (clu_is_empty(facts->range)) return CL_SUCCESS;
    clu_outline outline = clu_outline_of(facts);
    cl_ulong items = 0;
    cl_int status = clu_count_items(facts->range, &items);
    if (status == CL_SUCCESS) status = clu_settle_global_size(facts, &outline);
    if (status != CL_SUCCESS || clu_is_empty(facts->range)) return status;
    status = clu_settle_stated_group(facts, &outline);
    const int is_open = !facts->range->local[0] && (outline.reads_groups || outline.rounds);
    if (status == CL_SUCCESS)
        status = is_open ? clu_check_chosen_group(facts, &outline) : clu_check_sizes(facts, &outline);
    const cl_uint count =
        CLU_RARELY(launch->tally.has_contract_memory) ? launch->info->parameter_count : 0;
    for (cl_uint i = 0; i < count && status == CL_SUCCESS; i++) {
        if (!clu_takes_contract_memory(launch, i)) continue;
        status = clu_set_local_memory(launch, i, clu_contract_bytes(facts, i));
        if (status != CL_SUCCESS) clu_blame_parameter(status, launch->info, i);
    }
    if (status != CL_SUCCESS || CLU_USUALLY(clu_are_apart(facts))) return status;
    return clu_check_sharing(facts);
}

/* Checks a launch whose arguments are set, settles its range, and sets the local memory that the
 * contract sizes. */
static cl_int clu_check_contract(clu_launch *launch) {
    if (launch->range.dim > 3)
        return clu_find_local_size(&launch->range, launch->demands->required_size, &launch->local);
    clu_facts facts = clu_facts_of(launch);
    return clu_check_facts(&facts);
}
