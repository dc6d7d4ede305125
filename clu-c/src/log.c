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

/* Whether a position names the whole source, as drivers that ignore #line do. */
static int clu_names_whole_source(const clu_position *position) {
    static const char *const names[] = {"input.cl", "<kernel>", "<program source>",
                                        "<source>", "<stdin>",  "BC-src-code"};
    for (size_t i = 0; i < CLU_COUNT(names); i++)
        if (clu_after(position->start, names[i]) == position->start + position->file_size) return 1;
    return 0;
}

/* The user's file for a position, whose line is changed to match; NULL if it lies in none. A user's
 * file may have the very name that Oclgrind gives to the whole source. */
static const char *clu_locate(const clu_line_map *map, clu_position *position, int is_oclgrind) {
    const char *file = clu_find_file(map, position->start, position->file_size);
    if (!clu_names_whole_source(position) || (file && !is_oclgrind)) return file;
    const clu_section *section = clu_section_of(map, position->line);
    if (!section) return NULL;
    position->line = section->logical + (position->line - section->physical);
    return clu_section_name(map, section);
}

/* Whether a line before `end` starts with the first `size` bytes of `start`, and then `next`. */
static int clu_has_line(const char *line, const char *end, const char *start, size_t size,
                        char next) {
    for (; line < end; line = clu_next_line(line))
        if (strncmp(line, start, size) == 0 && line[size] == next) return 1;
    return 0;
}

static int clu_is_repeat(const char *lines, const char *line) {
    return clu_has_line(lines, line, line, clu_line_length(line), '\n');
}

/* Adds messages of failed checks, without repeats. One on a kernel's whole signature is left out
 * where another names a parameter of that kernel. */
static void clu_append_mismatches(clu_text *text, const clu_text *messages) {
    const char *first = clu_str(messages), *end = first + messages->size;
    for (const char *line = first; line < end; line = clu_next_line(line)) {
        size_t subject = strcspn(line, ":,\n");
        int is_vague = clu_after(line, "kernel `") && line[subject] == ':' &&
                       clu_has_line(first, end, line, subject, ',');
        if (!is_vague && !clu_is_repeat(first, line))
            clu_append_bytes(text, line, (size_t)(clu_next_line(line) - line));
    }
}

static int clu_line_says(const char *line, const char *words) {
    const char *found = strstr(line, words);
    return found && found < clu_next_line(line);
}

/* The end of the source lies in the checks, but a brace that is open there is the user's. */
static int clu_is_open_brace(const char *line) { return clu_line_says(line, "expected '}'"); }

/* NVIDIA says this of every kernel, those of the checks too. */
static int clu_is_noise(const char *line) {
    return clu_after(line, "(): Warning: Function ") &&
           clu_line_says(line, " overriding noinline attribute");
}

/* Adds what a device's log says about `source` to `log`. */
static void clu_read_log(clu_log *log, const char *raw, const char *source, cl_device_id device) {
    if (!*raw) return;
    clu_line_map map;
    clu_map_lines(&map, source);
    int is_oclgrind = clu_quirks_of(device) & CLU_QUIRK_LOG_HIDES_FILES;
    int is_hidden = 0;
    clu_text failed_checks = CLU_EMPTY_TEXT;
    for (const char *line = raw; *line; line = clu_next_line(line)) {
        clu_position position = {NULL, NULL, 0, 0};
        clu_severity severity = clu_read_message(line, &position);
        const char *file = severity ? clu_locate(&map, &position, is_oclgrind) : NULL;
        int is_check = file && strcmp(file, CLU_CHECKS_FILE) == 0;
        /* PoCL gives each warning of its preprocessor twice. */
        if (severity >= CLU_WARNING)
            is_hidden = is_check || (severity == CLU_WARNING && clu_is_repeat(raw, line));
        if (severity == CLU_ERROR && !is_check) {
            log->user_errors++;
        } else if (severity == CLU_ERROR && clu_is_open_brace(line)) {
            clu_append(&log->shown, "error: expected '}' at the end of the source\n");
            log->user_errors++;
        } else if (severity == CLU_ERROR) {
            clu_append_check_message(&failed_checks, clu_check_line(&map, position.line));
            clu_end_line(&failed_checks);
            log->check_errors++;
        }
        if (is_hidden || clu_is_noise(line)) continue;

        const char *rest = line;
        if (file) {
            clu_append_bytes(&log->shown, line, (size_t)(position.start - line));
            clu_append_format(&log->shown, "%s:%lu", file, position.line);
            rest = position.end;
        }
        clu_append_bytes(&log->shown, rest, (size_t)(clu_next_line(line) - rest));
    }
    clu_append_mismatches(&log->mismatch, &failed_checks);
    clu_text_free(&failed_checks);
    clu_line_map_free(&map);
}
