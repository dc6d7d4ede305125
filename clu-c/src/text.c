/* ---- Growing strings ---- */

#if defined(__MINGW32__) && !defined(__clang__)
#define CLU_PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define CLU_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define CLU_PRINTF(text, first)
#endif

/* A driver's own work evicts ours from the processor's caches and predictors, so each jump in a
 * launch is dear. The compiler moves the calls of a cold function, and what is rare, out of the
 * way. A flat function is on the way to the driver, and becomes part of its caller. */
#ifdef __GNUC__
#define CLU_COLD __attribute__((cold))
#define CLU_FLAT __attribute__((always_inline)) inline
#define CLU_RARELY(condition) __builtin_expect(!!(condition), 0)
#else
#define CLU_COLD
#define CLU_FLAT
#define CLU_RARELY(condition) (condition)
#endif
#define CLU_USUALLY(condition) (!CLU_RARELY(!(condition)))

/* Bytes with a NUL after them. Once memory runs out, `failed` is set and nothing more is added. */
typedef struct {
    char *bytes;
    size_t size, capacity;
    int failed;
} clu_text;

#define CLU_EMPTY_TEXT \
    { NULL, 0, 0, 0 }

static const char *clu_str(const clu_text *text) { return text->bytes ? text->bytes : ""; }

static void clu_text_free(clu_text *text) {
    free(text->bytes);
    memset(text, 0, sizeof *text);
}

/* Room for `extra` bytes and a NUL at the end, or NULL. clu_text_commit() keeps what is written. */
static char *clu_text_reserve(clu_text *text, size_t extra) {
    if (extra > SIZE_MAX / 4 || text->size > SIZE_MAX / 4) text->failed = 1;
    if (text->failed) return NULL;
    size_t needed = text->size + extra + 1;
    if (needed > text->capacity) {
        size_t capacity = needed > text->capacity * 2 ? needed : text->capacity * 2;
        char *bytes = (char *)realloc(text->bytes, capacity);
        if (!bytes) {
            text->failed = 1;
            return NULL;
        }
        bytes[text->size] = '\0';
        text->bytes = bytes;
        text->capacity = capacity;
    }
    return text->bytes + text->size;
}

static void clu_text_commit(clu_text *text, size_t written) {
    text->size += written;
    text->bytes[text->size] = '\0';
}

static void clu_append_bytes(clu_text *text, const void *bytes, size_t size) {
    char *room = size ? clu_text_reserve(text, size) : NULL;
    if (!room) return;
    memcpy(room, bytes, size);
    clu_text_commit(text, size);
}

static void clu_append(clu_text *text, const char *string) {
    clu_append_bytes(text, string, strlen(string));
}

CLU_PRINTF(2, 0) static void clu_append_list(clu_text *text, const char *format, va_list values) {
    va_list copy;
    char probe[1];
    va_copy(copy, values);
    int size = vsnprintf(probe, sizeof probe, format, copy);
    va_end(copy);
    char *room = size > 0 ? clu_text_reserve(text, (size_t)size) : NULL;
    if (!room) return;
    vsnprintf(room, (size_t)size + 1, format, values);
    clu_text_commit(text, (size_t)size);
}

CLU_PRINTF(2, 3) static void clu_append_format(clu_text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    clu_append_list(text, format, values);
    va_end(values);
}

/* Makes sure that what is added next starts a line. */
static void clu_end_line(clu_text *text) {
    if (text->size && text->bytes[text->size - 1] != '\n') clu_append(text, "\n");
}

/* These ignore the locale, which <ctype.h> would not. */
static int clu_is_digit(char c) { return c >= '0' && c <= '9'; }
static int clu_is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
static int clu_lower(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }

/* What follows `prefix`, or NULL if the string starts otherwise. */
static const char *clu_after(const char *string, const char *prefix) {
    size_t size = strlen(prefix);
    return strncmp(string, prefix, size) == 0 ? string + size : NULL;
}

static int clu_contains_any_case(const char *string, const char *part) {
    for (;; string++) {
        size_t i = 0;
        while (part[i] && clu_lower(string[i]) == clu_lower(part[i])) i++;
        if (!part[i]) return 1;
        if (!*string) return 0;
    }
}

/* Reads up to nine digits and gives what follows them, or NULL if there is no such number. */
static const char *clu_read_number(const char *string, unsigned long *number) {
    size_t digits = 0;
    for (*number = 0; clu_is_digit(string[digits]); digits++)
        *number = *number * 10 + (unsigned long)(string[digits] - '0');
    return digits && digits < 10 ? string + digits : NULL;
}

/* The length of the line that starts here, without its line feed. */
static size_t clu_line_length(const char *line) { return strcspn(line, "\n"); }

/* The start of the next line, or the NUL after the last. */
static const char *clu_next_line(const char *line) {
    line += clu_line_length(line);
    return *line ? line + 1 : line;
}

/* Adds a string without the white space around it. */
static void clu_append_trimmed(clu_text *text, const char *string) {
    while (clu_is_space(*string)) string++;
    size_t size = strlen(string);
    while (size && clu_is_space(string[size - 1])) size--;
    clu_append_bytes(text, string, size);
}

static int clu_has_line(const clu_text *lines, const char *wanted) {
    for (const char *line = clu_str(lines); *line; line = clu_next_line(line)) {
        const char *rest = clu_after(line, wanted);
        if (rest && (!*rest || *rest == '\n')) return 1;
    }
    return 0;
}

/* Adds a line unless the text has it, and gives whether it did. No line feed ends the text. */
static int clu_append_new_line(clu_text *lines, const char *line) {
    if (clu_has_line(lines, line)) return 0;
    clu_end_line(lines);
    clu_append(lines, line);
    return 1;
}
