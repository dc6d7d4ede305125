/* ---- The table of a bundle's checks, and which of them a device has failed ---- */

/* One moved field moves all after it, and the first few tell the story. */
enum { CLU_MOST_MISMATCHES = 10 };

typedef struct {
    size_t user_size; /* Of the source up to its checks. */
    clu_text fields;  /* A copy of the checks, which the rows point into. */
    clu_text rows;    /* An array of clu_check_row, in the order of their lines. */
} clu_checks;

static clu_check_row *clu_first_row(const clu_checks *checks) {
    return (clu_check_row *)(void *)checks->rows.bytes;
}

static size_t clu_row_count(const clu_checks *checks) {
    return checks->rows.size / sizeof(clu_check_row);
}

static void clu_free_checks(clu_checks *checks) {
    clu_text_free(&checks->fields);
    clu_text_free(&checks->rows);
}

/* Gives 0 if memory runs out. The caller frees the table either way. */
static int clu_read_checks(clu_checks *checks, const char *source) {
    memset(checks, 0, sizeof *checks);
    checks->user_size = strlen(source);
    for (const char *line = source; *line; line = clu_next_line(line))
        if (clu_after(line, "#line 1 \"" CLU_CHECKS_FILE "\"\n"))
            checks->user_size = (size_t)(line - source);
    clu_append(&checks->fields, source + checks->user_size);
    char *rest = checks->fields.bytes;
    for (unsigned long number = 0; rest; number++) {
        char *line = clu_cut_at(&rest, "\n");
        clu_check_row row;
        memset(&row, 0, sizeof row);
        row.line = number;
        row.offset = checks->user_size + (size_t)(line - checks->fields.bytes);
        row.size = strlen(line);
        if (clu_read_row(&row, line) || clu_read_first_release_row(&row, line))
            clu_append_bytes(&checks->rows, &row, sizeof row);
    }
    return !checks->fields.failed && !checks->rows.failed;
}

static int clu_is_about(const clu_check_row *row, clu_subject_sort sort, const char *subject) {
    return row->sort == sort && strcmp(row->subject, subject) == 0;
}

/* Overwrites a failed check in a copy of the source. A compiler that stops after some errors would
 * need many more builds for a type's other fields, so those go too. */
static void clu_blank_check(const clu_checks *checks, const clu_check_row *failed, char *copy) {
    const clu_check_row *rows = clu_first_row(checks);
    if (copy[failed->offset] == ' ') return;
    memset(copy + failed->offset, ' ', failed->size);
    for (size_t i = 0; failed->sort == CLU_ABOUT_TYPE && i < clu_row_count(checks); i++)
        if (rows[i].kind != CLU_CHECK_USES && clu_is_about(&rows[i], failed->sort, failed->subject))
            memset(copy + rows[i].offset, ' ', rows[i].size);
}

static int clu_compare_lines(const void *line, const void *row) {
    unsigned long wanted = *(const unsigned long *)line;
    unsigned long own = ((const clu_check_row *)row)->line;
    return (wanted > own) - (wanted < own);
}

/* The check on a line, or NULL if there is none or it has failed before. */
static clu_check_row *clu_live_check(const clu_checks *checks, unsigned long line) {
    if (!clu_row_count(checks)) return NULL;
    clu_check_row *row = (clu_check_row *)bsearch(&line, clu_first_row(checks), clu_row_count(checks),
                                                  sizeof *row, clu_compare_lines);
    return row && row->kind != CLU_CHECK_USES && !row->has_failed ? row : NULL;
}

/* Notes the checks on an array of lines as failed, and blanks them in `copy` unless that is NULL.
 * Gives whether the copy is worth building: it has changed, and checks account for every line. */
static int clu_strike_checks(clu_checks *checks, const clu_text *errors, char *copy) {
    const unsigned long *lines = (const unsigned long *)(const void *)errors->bytes;
    size_t count = errors->size / sizeof *lines;
    int can_go_on = count > 0;
    for (size_t i = 0; i < count; i++) can_go_on &= clu_live_check(checks, lines[i]) != NULL;
    for (size_t i = 0; i < count; i++) {
        clu_check_row *row = clu_live_check(checks, lines[i]);
        if (row) row->has_failed = 1;
        if (row && copy) clu_blank_check(checks, row, copy);
    }
    return can_go_on;
}

static int clu_has_failed(const clu_checks *checks, const char *kernel, clu_check_kind kind) {
    const clu_check_row *rows = clu_first_row(checks);
    for (size_t i = 0; i < clu_row_count(checks); i++)
        if (rows[i].has_failed && rows[i].kind == kind &&
            clu_is_about(&rows[i], CLU_ABOUT_KERNEL, kernel))
            return 1;
    return 0;
}

/* A parameter that has failed stands in for its failed signature, and is nothing without it. */
static int clu_is_told(const clu_checks *checks, const clu_check_row *row) {
    if (!row->has_failed) return 0;
    if (row->kind == CLU_CHECK_PARAMETER)
        return clu_has_failed(checks, row->subject, CLU_CHECK_SIGNATURE);
    return row->kind != CLU_CHECK_SIGNATURE ||
           !clu_has_failed(checks, row->subject, CLU_CHECK_PARAMETER);
}

/* The words for some failed checks. */
typedef struct {
    clu_text lines;
    int count, names_parameter;
} clu_mismatches;

#define CLU_NO_MISMATCHES {CLU_EMPTY_TEXT, 0, 0}

static void clu_tell_check(clu_mismatches *told, const clu_checks *checks,
                           const clu_check_row *row) {
    if (told->count == CLU_MOST_MISMATCHES || !clu_is_told(checks, row)) return;
    clu_text line = CLU_EMPTY_TEXT;
    clu_append_mismatch(&line, row);
    told->count += clu_append_new_line(&told->lines, clu_str(&line));
    told->names_parameter |= row->sort == CLU_ABOUT_KERNEL && *row->part;
    told->lines.failed |= line.failed;
    clu_text_free(&line);
}

/* What has failed, whatever it concerns. The caller frees the lines. */
static clu_mismatches clu_all_mismatches(const clu_checks *checks) {
    clu_mismatches told = CLU_NO_MISMATCHES;
    for (size_t i = 0; i < clu_row_count(checks); i++)
        clu_tell_check(&told, checks, clu_first_row(checks) + i);
    return told;
}

/* What has failed of a subject and of the types that it uses. The caller frees the lines. A row
 * that uses a type comes before that type's own, so one pass finds them all. */
static clu_mismatches clu_mismatches_of(const clu_checks *checks, clu_subject_sort sort,
                                        const char *subject) {
    clu_mismatches told = CLU_NO_MISMATCHES;
    clu_text types = CLU_EMPTY_TEXT; /* One on each line. */
    const clu_check_row *rows = clu_first_row(checks);
    for (size_t i = 0; i < clu_row_count(checks); i++) {
        const clu_check_row *row = &rows[i];
        if (row->kind != CLU_CHECK_USES && !row->has_failed) continue;
        if (row->sort == CLU_ABOUT_TYPE ? !clu_has_line(&types, row->subject)
                                        : !clu_is_about(row, sort, subject))
            continue;
        if (row->kind == CLU_CHECK_USES) clu_append_new_line(&types, row->part);
        clu_tell_check(&told, checks, row);
    }
    told.lines.failed |= types.failed;
    clu_text_free(&types);
    return told;
}
