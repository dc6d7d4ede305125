/* ---- One line of a build log, in any driver's format ---- */

typedef enum { CLU_NOT_A_MESSAGE, CLU_NOTE, CLU_WARNING, CLU_ERROR } clu_severity;

/* A place in a file. `file` is NULL if there is none, and `column` is 0 if the driver gives none. */
typedef struct {
    const char *file;
    size_t file_size;
    unsigned long line, column;
} clu_position;

typedef struct {
    clu_severity severity;
    clu_position position;
    clu_position spelling; /* In the macro that it came from. */
    const char *text;      /* Up to the end of its line. */
} clu_message;

/* Steps over a word such as `error: `. */
static clu_severity clu_read_severity(const char **cursor) {
    static const clu_constant words[] = {{CLU_ERROR, "error: "},
                                         {CLU_ERROR, "fatal error: "},
                                         {CLU_ERROR, "catastrophic error: "},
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

/* If the text from `start` to `*end` ends in `before` and a number, takes those off. */
static int clu_take_last_number(const char *start, const char **end, const char *before,
                                unsigned long *number) {
    const char *digits = *end;
    size_t size = strlen(before);
    while (digits > start && clu_is_digit(digits[-1])) digits--;
    if ((size_t)(digits - start) < size || !clu_after(digits - size, before) ||
        clu_read_number(digits, number) != *end)
        return 0;
    *end = digits - size;
    return 1;
}

/* Reads `file:7:35`, `file:7` or `"file", line 7`. A file's name may hold colons. */
static clu_position clu_read_position(const char *start, const char *end) {
    clu_position position = {NULL, 0, 0, 0};
    unsigned long last = 0;
    if (start < end && *start == '"' &&
        clu_take_last_number(start + 1, &end, "\", line ", &position.line))
        start++;
    else if (!clu_take_last_number(start, &end, ":", &last))
        return position;
    else if (clu_take_last_number(start, &end, ":", &position.line))
        position.column = last;
    else
        position.line = last;
    position.file = start;
    position.file_size = (size_t)(end - start);
    return position;
}

/* Reads PoCL's `f:7:35`, or its `f:7:35 <Spelling=f:2:9>` in a macro. */
static void clu_read_positions(clu_message *message, const char *start, const char *end) {
    const char *last = start;
    while (last < end && !clu_after(last, " <Spelling=")) last++;
    if (last < end && end[-1] != '>') return;
    message->position = clu_read_position(start, last);
    if (message->position.file && last < end)
        message->spelling = clu_read_position(clu_after(last, " <Spelling="), end - 1);
}

/* PoCL writes `error: PLACE: text`, and the others `PLACE: error: text`. */
static clu_message clu_read_message(const char *line) {
    clu_message message;
    memset(&message, 0, sizeof message);
    clu_severity leading = clu_read_severity(&line);
    /* A file's name may hold a colon and a space too. */
    for (const char *cut = line; *cut && *cut != '\n'; cut++) {
        message.text = *cut == ':' ? clu_after(cut, ": ") : NULL;
        if (!message.text) continue;
        message.severity = leading ? leading : clu_read_severity(&message.text);
        if (message.severity) clu_read_positions(&message, line, cut);
        if (message.position.file) return message;
    }
    message.severity = leading;
    message.text = line;
    return message;
}

/* Adds `file:7:35: error: text`, the form that editors follow. */
static void clu_append_message(clu_text *text, const clu_message *message) {
    static const char *const labels[] = {"", "note", "warning", "error"};
    const clu_position *at = &message->position;
    if (at->file) {
        clu_append_bytes(text, at->file, at->file_size);
        clu_append_format(text, ":%lu", at->line);
        if (at->column) clu_append_format(text, ":%lu", at->column);
        clu_append(text, ": ");
    }
    clu_append_format(text, "%s: ", labels[message->severity]);
    clu_append_bytes(text, message->text, clu_line_length(message->text));
}
