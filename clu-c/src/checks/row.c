/* ---- One row of the table of checks ----
 *
 * A check is a line that fails to compile if the device disagrees with generation. Its row is the
 * comment that ends the line: `// clu |SORT|SUBJECT|KIND|PART|EXPECTED|CAUSE|`. The crate
 * clu-interface says what each kind and field means.
 */

typedef enum { CLU_ABOUT_PROGRAM, CLU_ABOUT_KERNEL, CLU_ABOUT_TYPE } clu_subject_sort;

typedef enum {
    CLU_CHECK_USES,
    CLU_CHECK_SIGNATURE,
    CLU_CHECK_PARAMETER,
    CLU_CHECK_WIDTH,
    CLU_CHECK_BYTE_ORDER,
    CLU_CHECK_BRANCH,
    CLU_CHECK_SIZE,
    CLU_CHECK_OFFSET,
    CLU_CHECK_FIELD,
    CLU_CHECK_VALUE
} clu_check_kind;

typedef struct {
    clu_subject_sort sort;
    clu_check_kind kind;
    const char *subject, *part, *expected, *cause;
    const char *sentence; /* What the first release wrote in place of a row, or NULL. */
    unsigned long line;
    size_t offset, size; /* Of that line in the source. */
    int has_failed;
} clu_check_row;

#define CLU_ANOTHER(generated, what) \
    "generated " generated ", but this device compiled another " what "; likely cause: $d"

/* The name of each kind and the words for its failure, in the order of clu_check_kind. The Rust
 * runtime has the same. clu_append_field_for() tells what `$` and a letter stand for. */
static const char *const clu_check_kinds[][2] = {
    {"uses", ""},
    {"signature", CLU_ANOTHER("for ($e)", "signature")},
    {"parameter", CLU_ANOTHER("for $e", "type")},
    {"width", "generated for `$e`, which has another size on this device; use a type of fixed "
              "size, such as `long`"},
    {"byte_order", "generated for the host's byte order, but this device has the other"},
    {"branch", "on this device it, or a type that it takes, comes from a branch that generation "
               "did not take, so its interface cannot be confirmed; generate with $o"},
    {"size", CLU_ANOTHER("with $e bytes", "size")},
    {"offset", CLU_ANOTHER("at offset $e", "offset")},
    {"field", CLU_ANOTHER("for $e", "type")},
    {"value", CLU_ANOTHER("with `$p` as $e", "value")},
};

/* Ends the string at `*cursor` before `separator`, steps over that, and gives the string. Without a
 * separator, `*cursor` becomes NULL. */
static char *clu_cut_at(char **cursor, const char *separator) {
    char *start = *cursor;
    char *found = start ? strstr(start, separator) : NULL;
    *cursor = found ? found + strlen(separator) : NULL;
    if (found) *found = '\0';
    return start;
}

/* Cuts the row that ends a line into its fields, and gives whether there is one. */
static int clu_read_row(clu_check_row *row, char *line) {
    clu_cut_at(&line, " // clu |");
    const char *sort = clu_cut_at(&line, "|");
    row->subject = clu_cut_at(&line, "|");
    const char *kind = clu_cut_at(&line, "|");
    row->part = clu_cut_at(&line, "|");
    row->expected = clu_cut_at(&line, "|");
    char *end = line ? strrchr(line, '|') : NULL;
    if (!end) return 0;
    *end = '\0';
    row->cause = line;
    row->sort = CLU_ABOUT_PROGRAM;
    if (strcmp(sort, "kernel") == 0) row->sort = CLU_ABOUT_KERNEL;
    if (strcmp(sort, "type") == 0) row->sort = CLU_ABOUT_TYPE;
    for (size_t i = 0; i < CLU_COUNT(clu_check_kinds); i++) {
        if (strcmp(kind, clu_check_kinds[i][0]) != 0) continue;
        row->kind = (clu_check_kind)i;
        return 1;
    }
    return 0;
}

static void clu_append_field_for(clu_text *text, const clu_check_row *row, char letter) {
    if (letter == 'p')
        clu_append(text, row->part);
    else if (letter == 'e')
        clu_append(text, row->expected);
    else if (letter == 'o')
        clu_append(text, *row->cause ? row->cause : "the macros that this build has");
    else if (*row->cause)
        clu_append_format(text, "the device answers %s otherwise", row->cause);
    else
        clu_append(text, "a -D among the build options, or a device with 32-bit addresses");
}

static void clu_append_subject(clu_text *text, const clu_check_row *row) {
    int is_kernel = row->sort == CLU_ABOUT_KERNEL;
    unsigned long index = 0;
    if (row->sort == CLU_ABOUT_PROGRAM) return;
    clu_append_format(text, "%s `%s`", is_kernel ? "kernel" : "type", row->subject);
    if (is_kernel && clu_read_number(row->part, &index))
        clu_append_format(text, ", parameter `#%lu`", index + 1);
    else if (*row->part && row->kind != CLU_CHECK_VALUE)
        clu_append_format(text, ", %s `%s`", is_kernel ? "parameter" : "field", row->part);
    clu_append(text, ": ");
}

/* Adds the words for a check that has failed. */
static void clu_append_mismatch(clu_text *text, const clu_check_row *row) {
    clu_append_subject(text, row);
    if (row->sentence) clu_append(text, row->sentence);
    for (const char *at = clu_check_kinds[row->kind][1]; !row->sentence && *at; at++) {
        if (*at == '$')
            clu_append_field_for(text, row, *++at);
        else
            clu_append_bytes(text, at, 1);
    }
}
