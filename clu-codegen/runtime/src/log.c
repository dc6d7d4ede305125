/* ---- Reading build logs ----
 *
 * A message starts `error: FILE:7:35: ` on PoCL and `FILE:7:35: error: ` elsewhere. The lines up to
 * the next message quote the source, and a note belongs to the message before it.
 */

typedef enum { CLU_NOT_A_MESSAGE, CLU_NOTE, CLU_WARNING, CLU_ERROR } clu_severity;

/* Where `FILE:LINE` lies in a line of the log. */
typedef struct {
    const char *start, *end;
    size_t file_size;
    unsigned long line;
} clu_position;

/* What the logs of a build say. */
typedef struct {
    clu_text shown;    /* With the user's positions, and without what concerns the checks. */
    clu_text mismatch; /* The messages of the checks that failed, a line each. */
    size_t user_errors, check_errors;
} clu_log;

static void clu_log_free(clu_log *log) {
    clu_text_free(&log->shown);
    clu_text_free(&log->mismatch);
}

/* Steps over a word such as `error: `. */
static clu_severity clu_read_severity(const char **cursor) {
    static const clu_constant words[] = {{CLU_ERROR, "error: "},
                                         {CLU_ERROR, "fatal error: "},
                                         {CLU_WARNING, "warning: "},
                                         {CLU_NOTE, "note: "}};
    for (size_t i = 0; i < CLU_COUNT(words); i++) {
        const char *rest = clu_after(*cursor, words[i].name);
        if (!rest) continue;
        *cursor = rest;
        return (clu_severity)words[i].value;
    }
    return CLU_NOT_A_MESSAGE;
}

/* Reads `FILE:LINE:COLUMN` and gives what follows it, or NULL. A file's name may hold colons. */
static const char *clu_read_position(const char *start, clu_position *position) {
    for (const char *colon = start; *colon && *colon != '\n'; colon++) {
        unsigned long column;
        const char *end = *colon == ':' ? clu_read_number(colon + 1, &position->line) : NULL;
        const char *rest = end && *end == ':' ? clu_read_number(end + 1, &column) : NULL;
        if (!rest || !(*rest == ':' || *rest == '>' || clu_after(rest, " <"))) continue;
        position->start = start;
        position->file_size = (size_t)(colon - start);
        position->end = end;
        return rest;
    }
    return NULL;
}

/* The severity of the message that a line starts, with its position. */
static clu_severity clu_read_message(const char *line, clu_position *position) {
    clu_severity severity = clu_read_severity(&line);
    const char *rest = clu_read_position(line, position);
    if (!rest) return CLU_NOT_A_MESSAGE;
    if (severity != CLU_NOT_A_MESSAGE) return severity;
    rest = clu_after(rest, ": ");
    return rest ? clu_read_severity(&rest) : CLU_NOT_A_MESSAGE;
}

/* Whether a position lies in something that the compiler brought along. */
static int clu_is_in_compiler(const clu_position *position) {
    const char *file = position->start;
    size_t size = position->file_size;
    return (size > 2 && memcmp(file + size - 2, ".h", 2) == 0) || clu_after(file, "<built-in>") ||
           clu_after(file, "<command line>") || clu_after(file, "<scratch space>");
}

/* The user's file for a position, whose line is changed to match; NULL if it lies in none.
 * `counts_lines` tells that the driver ignores #line, where its name for the bundle could also be
 * that of a user's file. */
static const char *clu_locate(const clu_line_map *map, clu_position *position, int counts_lines) {
    const char *file = clu_find_file(map, position->start, position->file_size);
    if (file && !counts_lines) return file;
    const clu_section *section = clu_section_of(map, position->line);
    if (!section || clu_is_in_compiler(position)) return NULL;
    position->line = section->logical + (position->line - section->physical);
    return clu_section_name(map, section);
}

static int clu_has_line(const clu_text *lines, const clu_text *wanted) {
    for (const char *line = clu_str(lines); *line; line = clu_next_line(line))
        if (clu_line_length(line) == wanted->size && clu_after(line, clu_str(wanted))) return 1;
    return 0;
}

static void clu_add_failed_check(clu_log *log, const char *check) {
    clu_text message = CLU_EMPTY_TEXT;
    clu_append_check_message(&message, check);
    if (message.size && !clu_has_line(&log->mismatch, &message))
        clu_append_format(&log->mismatch, "%s\n", clu_str(&message));
    clu_text_free(&message);
    log->check_errors++;
}

/* Adds what a device's log says about `source` to `log`. */
static void clu_read_log(clu_log *log, const char *raw, const char *source, cl_device_id device) {
    if (!*raw) return;
    clu_line_map map;
    clu_map_lines(&map, source);
    /* Oclgrind calls the bundle input.cl. */
    int counts_lines = clu_platform_mentions(device, CL_PLATFORM_NAME, "Oclgrind");
    int is_hidden = 0;
    for (const char *line = raw; *line; line = clu_next_line(line)) {
        clu_position position = {NULL, NULL, 0, 0};
        clu_severity severity = clu_read_message(line, &position);
        const char *file = severity ? clu_locate(&map, &position, counts_lines) : NULL;
        int is_check = file && strcmp(file, CLU_CHECKS_FILE) == 0;
        if (severity >= CLU_WARNING) is_hidden = is_check;
        if (severity == CLU_ERROR && is_check)
            clu_add_failed_check(log, clu_check_line(&map, position.line));
        else if (severity == CLU_ERROR)
            log->user_errors++;
        if (is_hidden) continue;

        const char *rest = line;
        if (file) {
            clu_append_bytes(&log->shown, line, (size_t)(position.start - line));
            clu_append_format(&log->shown, "%s:%lu", file, position.line);
            rest = position.end;
        }
        clu_append_bytes(&log->shown, rest, (size_t)(clu_next_line(line) - rest));
    }
    clu_line_map_free(&map);
}
