/* ---- The table of CLU_DEBUG=profile. The Rust runtime prints the same text. ---- */

typedef struct clu_total {
    struct clu_total *next;
    clu_text what;
    unsigned long long count, bytes;
    double seconds;
} clu_total;

static clu_mutex clu_totals_lock = CLU_MUTEX_INITIALIZER;
static clu_total *clu_totals;
static unsigned long clu_process_with_totals;

static clu_total *clu_take_longest(void) {
    clu_total **longest = &clu_totals;
    for (clu_total **link = &clu_totals; *link; link = &(*link)->next)
        if ((*link)->seconds > (*longest)->seconds) longest = link;
    clu_total *total = *longest;
    *longest = total->next;
    return total;
}

static void clu_print_profile(void) {
    /* A child of fork() has its parent's totals. */
    if (clu_process_with_totals != clu_process_id()) return;
    clu_text text = CLU_EMPTY_TEXT;
    double all = 0;
    clu_append(&text, "profile\n   count          ms   share     GB/s  what");
    clu_lock(&clu_totals_lock);
    for (const clu_total *total = clu_totals; total; total = total->next) all += total->seconds;
    while (clu_totals) {
        clu_total *total = clu_take_longest();
        char speed[32] = "-";
        if (total->bytes && total->seconds > 0)
            snprintf(speed, sizeof speed, "%.2f", (double)total->bytes / total->seconds / 1e9);
        clu_append_format(&text, "\n%8llu %11.3f %6.1f%% %8s  %s", total->count,
                          total->seconds * 1e3, all > 0 ? 100 * total->seconds / all : 0, speed,
                          clu_str(&total->what));
        clu_text_free(&total->what);
        free(total);
    }
    clu_unlock(&clu_totals_lock);
    clu_say(&text);
}

/* Adds to a row of the profile, if there is one. `bytes` is 0 where they are not known. */
static void clu_count_time(const char *kind, const char *name, double seconds, size_t bytes) {
    if (!(clu_debug_modes() & CLU_DEBUG_PROFILE)) return;
    clu_text what = CLU_EMPTY_TEXT;
    clu_append_format(&what, "%s %s", kind, name);
    clu_lock(&clu_totals_lock);
    if (!clu_process_with_totals) {
        clu_process_with_totals = clu_process_id();
        (void)atexit(clu_print_profile);
    }
    clu_total **link = &clu_totals;
    while (*link && strcmp(clu_str(&(*link)->what), clu_str(&what)) != 0) link = &(*link)->next;
    if (!*link) *link = (clu_total *)calloc(1, sizeof **link);
    clu_total *total = *link;
    if (total) {
        if (!total->count++) clu_append(&total->what, clu_str(&what));
        total->seconds += seconds;
        total->bytes += bytes;
    }
    clu_unlock(&clu_totals_lock);
    clu_text_free(&what);
}

double CLU_API_CALL cluBeginTransfer(cl_command_queue queue) {
    if (!(clu_debug_modes() & CLU_DEBUG_PROFILE) || clu_is_gated()) return -1;
    if (queue) clFinish(queue);
    return clu_seconds();
}

void CLU_API_CALL cluEndTransfer(cl_command_queue queue, double begun, const char *name,
                                 size_t bytes) {
    if (begun < 0) return;
    if (queue) clFinish(queue);
    clu_count_time("transfer", name ? name : "", clu_seconds() - begun, bytes);
}
