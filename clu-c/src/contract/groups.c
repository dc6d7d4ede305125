/* ---- The work-groups of a launch that has a contract. The Rust runtime has the same rule. ---- */

/* A group that is good on most devices has this many work-items, in rows of 32. */
enum { CLU_GOOD_GROUP = 256, CLU_GOOD_ROW = 32 };

/* A CPU driver finds good groups by itself, if a long range of one dimension is a multiple of this. */
enum { CLU_CPU_STEP = 128, CLU_CPU_LONG_ROW = 1024 };

static size_t clu_group_budget(const clu_group_limits *room) {
    size_t budget = CLU_GOOD_GROUP;
    while (budget > 1 && budget > room->items) budget /= 2;
    return budget;
}

/* Gives a range groups of at most `budget` work-items, which divide it unless it `rounds` up. */
static void clu_choose_group(clu_nd_range *range, const clu_group_limits *room, size_t budget, int rounds) {
    size_t items = 1;
    for (cl_uint i = 0; i < 3; i++) range->local[i] = 1;
    for (cl_uint pass = 0; pass < 4; pass++) {
        const cl_uint at = pass % 3;
        size_t *side = &range->local[at];
        while (at < range->dim && 2 * items <= budget && 2 * *side <= room->sides[at] &&
               (pass || *side < CLU_GOOD_ROW) &&
               (rounds ? *side < range->global[at] : range->global[at] % (2 * *side) == 0)) {
            *side *= 2;
            items *= 2;
        }
    }
}

/* Makes a range whole groups if it `rounds` up, and checks that it is and that its ids fit. */
static cl_int clu_fit_groups(clu_nd_range *range, int rounds) {
    const cl_uint grouped = range->local[0] ? range->dim : 0;
    size_t whole[3];
    cl_ulong items = 0;
    for (cl_uint i = 0; rounds && i < grouped; i++) {
        whole[i] = clu_next_multiple(range->global[i], range->local[i]);
        if (whole[i] < range->global[i])
            return clu_refuse_overflow(CL_INVALID_GLOBAL_WORK_SIZE, range);
    }
    for (cl_uint i = 0; rounds && i < grouped; i++) range->global[i] = whole[i];
    cl_int status = clu_count_items(range, &items);
    for (cl_uint i = 0; i < grouped && status == CL_SUCCESS; i++) {
        if (range->global[i] % range->local[i] == 0) continue;
        const clu_shown global = clu_show(range->global, range->dim);
        const clu_shown local = clu_show(range->local, range->dim);
        status = clu_fail(CL_INVALID_WORK_GROUP_SIZE,
                          "the global size %s is not a multiple of the local size %s", global.text,
                          local.text);
    }
    return status;
}
