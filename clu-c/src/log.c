/* ---- Rewriting a build log in terms of the user's files ---- */

/* What the log of a build says. */
typedef struct {
    clu_text shown;        /* Without what concerns the checks. */
    clu_text check_errors; /* The errors that were left out, a line each. */
    clu_text check_lines;  /* An array of their line numbers. */
    int blames_source;     /* Whether it has an error at a place outside the checks. */
} clu_log;

typedef struct {
    clu_log *log;
    clu_line_map map;
    int hides_files;              /* CLU_QUIRK_LOG_HIDES_FILES. */
    int is_hidden, hides_excerpt; /* Of the last message. Its notes go with it. */
} clu_log_reader;

static void clu_log_free(clu_log *log) {
    clu_text_free(&log->shown);
    clu_text_free(&log->check_errors);
    clu_text_free(&log->check_lines);
}

static int clu_lies_in(const clu_position *position, const char *file) {
    return position->file && strlen(file) == position->file_size && clu_after(position->file, file);
}

/* Whether a position names the whole source, as drivers that ignore #line do. */
static int clu_names_whole_source(const clu_position *position) {
    static const char *const names[] = {"input.cl", "<kernel>", "<program source>",
                                        "<source>", "<stdin>",  "BC-src-code"};
    for (size_t i = 0; i < CLU_COUNT(names); i++)
        if (clu_lies_in(position, names[i])) return 1;
    return 0;
}

/* Puts a position in the user's terms. One in a driver's own header stays as it is. */
static void clu_locate(const clu_log_reader *reader, clu_position *position) {
    if (!position->file) return;
    const char *file = clu_find_file(&reader->map, position->file, position->file_size);
    if (clu_names_whole_source(position) && (!file || reader->hides_files)) {
        const clu_section *section = clu_section_of(&reader->map, position->line);
        if (!section) return;
        position->line = section->logical + (position->line - section->physical);
        file = clu_section_name(&reader->map, section);
    }
    if (!file) return;
    position->file = file;
    position->file_size = strlen(file);
}

static void clu_take_message(clu_log_reader *reader, clu_message message) {
    clu_log *log = reader->log;
    clu_text line = CLU_EMPTY_TEXT;
    clu_locate(reader, &message.position);
    clu_append_message(&line, &message);
    int is_at_check = clu_lies_in(&message.position, CLU_CHECKS_FILE);
    /* PoCL gives each warning of its preprocessor twice. */
    if (message.severity != CLU_NOTE)
        reader->is_hidden = is_at_check || (message.severity == CLU_WARNING &&
                                            clu_has_line(&log->shown, clu_str(&line)));
    reader->hides_excerpt = reader->is_hidden || is_at_check;
    if (!reader->is_hidden) {
        clu_append_format(&log->shown, "%s\n", clu_str(&line));
        log->blames_source |= message.severity == CLU_ERROR && message.position.file;
    } else if (message.severity == CLU_ERROR) {
        clu_append_format(&log->check_errors, "%s\n", clu_str(&line));
        clu_append_bytes(&log->check_lines, &message.position.line, sizeof message.position.line);
    }
    clu_text_free(&line);
}

/* NVIDIA says this of every kernel, those of the checks too. */
static int clu_is_noise(const char *line) {
    const char *rest = clu_after(line, "(): Warning: Function ");
    const char *words = rest ? strstr(rest, " overriding noinline attribute") : NULL;
    return words && words < clu_next_line(line);
}

static int clu_is_underline(const char *line) {
    size_t size = clu_line_length(line);
    return strspn(line, " \t|~^\r") == size && memchr(line, '^', size);
}

/* Adds what a device's log says about `source` to `log`. */
static void clu_read_log(clu_log *log, const char *raw, const char *source, cl_device_id device) {
    if (!*raw) return;
    clu_log_reader reader;
    memset(&reader, 0, sizeof reader);
    reader.log = log;
    reader.hides_files = clu_quirks_of(device) & CLU_QUIRK_LOG_HIDES_FILES;
    clu_map_lines(&reader.map, source);
    for (const char *line = raw; *line; line = clu_next_line(line)) {
        if (clu_is_noise(line)) continue;
        const char *next = clu_next_line(line);
        clu_message message = clu_read_message(line);
        if (message.severity) {
            clu_take_message(&reader, message);
        } else {
            reader.hides_excerpt &=
                *line == ' ' || *line == '\t' || clu_is_underline(line) || clu_is_underline(next);
            if (!reader.hides_excerpt) clu_append_bytes(&log->shown, line, (size_t)(next - line));
        }
        if (!message.spelling.file) continue;
        message.severity = CLU_NOTE;
        message.position = message.spelling;
        message.text = "expanded from this macro";
        clu_take_message(&reader, message);
    }
    clu_line_map_free(&reader.map);
}
