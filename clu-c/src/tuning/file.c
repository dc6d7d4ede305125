/* ---- The text of a tuning file. The Rust runtime reads it by the same rules. ---- */

#define CLU_TUNING_HEADING "clu tuning "
#define CLU_TUNING_FORMAT "1"
enum { CLU_MOST_TUNING_BYTES = 1 << 20 };

typedef enum {
    CLU_KEY_FILE,
    CLU_KEY_SOURCE,
    CLU_KEY_DEVICE,
    CLU_KEY_DRIVER,
    CLU_KEY_CHOICES,
    CLU_KEY_SIZE,
    CLU_KEY_RANGE,
    CLU_KEY_TUNED,
    CLU_KEY_LOCAL,
    CLU_KEY_TIME,
    CLU_KEY_COUNT
} clu_key;

static const char *const clu_keys[CLU_KEY_COUNT] = {"file", "source", "device", "driver", "choices",
                                                    "size", "range",  "tuned",  "local",  "time"};

/* What one search has found. It points into the file's text. */
typedef struct {
    const char *kernel;
    const char *values[CLU_KEY_COUNT];
    unsigned lines[CLU_KEY_COUNT];
} clu_result;

typedef struct {
    char *rest; /* NULL after the last line. */
    unsigned number;
} clu_line_reader;

/* The white space of Rust's trim_ascii(). */
static int clu_is_blank(char c) { return clu_is_space(c) && c != '\v'; }

static char *clu_trim(char *text) {
    while (clu_is_blank(*text)) text++;
    size_t size = strlen(text);
    while (size && clu_is_blank(text[size - 1])) text[--size] = '\0';
    return text;
}

/* Cuts out the next line that is neither empty nor a comment, or gives NULL. */
static char *clu_take_line(clu_line_reader *reader) {
    while (reader->rest) {
        char *line = reader->rest;
        reader->number++;
        reader->rest = strchr(line, '\n');
        if (reader->rest) *reader->rest++ = '\0';
        line = clu_trim(line);
        if (*line && *line != '#') return line;
    }
    return NULL;
}

/* This and the functions that follow add to `fault` what is wrong. */
static void clu_read_result(clu_result *result, clu_line_reader *reader, clu_text *fault) {
    for (int key = 0; key < CLU_KEY_COUNT && !fault->size; key++) {
        char *line = clu_take_line(reader);
        char *sign = line ? strchr(line, '=') : NULL;
        if (sign) *sign = '\0';
        if (sign && strcmp(clu_trim(line), clu_keys[key]) == 0)
            result->values[key] = clu_trim(sign + 1);
        else
            clu_append_format(fault, "line %u: expected `%s =`", reader->number, clu_keys[key]);
        result->lines[key] = reader->number;
    }
}

static void clu_read_heading(clu_line_reader *reader, clu_text *fault) {
    if (reader->rest && clu_after(reader->rest, "\xEF\xBB\xBF")) reader->rest += 3;
    const char *line = clu_take_line(reader);
    const char *format = line ? clu_after(line, CLU_TUNING_HEADING) : NULL;
    if (!format)
        clu_append(fault, "it does not start with `" CLU_TUNING_HEADING CLU_TUNING_FORMAT "`");
    else if (strcmp(format, CLU_TUNING_FORMAT) != 0)
        clu_append(fault, "it is not of format " CLU_TUNING_FORMAT ", which this release reads");
}

/* Cuts `text` into pieces, and adds a clu_result to `results` for each that it holds. */
static void clu_parse_tuning(clu_text *results, clu_text *text, clu_text *fault) {
    clu_line_reader reader = {text->bytes, 0};
    if (text->size > CLU_MOST_TUNING_BYTES)
        clu_append_format(fault, "it has more than %d bytes", CLU_MOST_TUNING_BYTES);
    else if (strlen(clu_str(text)) != text->size)
        clu_append(fault, "it is not text in UTF-8");
    else
        clu_read_heading(&reader, fault);
    for (char *line; !fault->size && !fault->failed && (line = clu_take_line(&reader)) != NULL;) {
        char *last = line + strlen(line) - 1;
        if (*line != '[' || *last != ']') {
            clu_append_format(fault, "line %u: expected `[KERNEL]`", reader.number);
            return;
        }
        *last = '\0';
        clu_result result = {line + 1, {NULL}, {0}};
        clu_read_result(&result, &reader, fault);
        clu_append_bytes(results, &result, sizeof result);
    }
}

/* An item of a list, without the white space around it. */
typedef struct {
    const char *start;
    size_t size;
} clu_item;

/* What to take items from. It is NULL at the end, and for `none`, which is the empty list. */
static const char *clu_list_of(const char *value) { return strcmp(value, "none") != 0 ? value : NULL; }

static clu_item clu_take_item(const char **list) {
    const char *start = *list;
    while (clu_is_blank(*start)) start++;
    clu_item item = {start, strcspn(start, ",")};
    *list = start[item.size] ? start + item.size + 1 : NULL;
    while (item.size && clu_is_blank(start[item.size - 1])) item.size--;
    return item;
}

static int clu_item_is(clu_item item, const char *text) {
    return clu_after(item.start, text) == item.start + item.size;
}

/* Reads a decimal integer as it is printed. */
static int clu_item_integer(clu_item item, cl_long *value) {
    char printed[24];
    *value = strtoll(item.start, NULL, 10);
    (void)snprintf(printed, sizeof printed, "%lld", (long long)*value);
    return clu_item_is(item, printed);
}

/* Reads up to three positive numbers into zeroed `sizes`. */
static int clu_read_sizes(cl_ulong *sizes, const char *value) {
    const char *list = clu_list_of(value);
    for (int i = 0; list && i < 3; i++) {
        cl_long size = 0;
        if (!clu_item_integer(clu_take_item(&list), &size) || size <= 0) return 0;
        sizes[i] = (cl_ulong)size;
    }
    return !list;
}
