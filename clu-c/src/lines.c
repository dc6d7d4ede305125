/* ---- From a bundle's lines to the user's ----
 *
 * In a bundle, each change of file has a line `#line N "name"`. The checks that the generator
 * appends are the file clu_checks.
 */

#define CLU_CHECKS_FILE "clu_checks"

/* The lines that follow one directive. */
typedef struct {
    unsigned long physical, logical; /* The numbers of the first. */
    size_t name;                     /* An offset into the map's names. */
    const char *spelled_name;        /* In the directive, with its escapes. */
} clu_section;

typedef struct {
    clu_text sections; /* An array of clu_section. */
    clu_text names;    /* Each ends in a NUL. */
} clu_line_map;

static size_t clu_section_count(const clu_line_map *map) {
    return map->sections.size / sizeof(clu_section);
}

static const clu_section *clu_section_at(const clu_line_map *map, size_t index) {
    return (const clu_section *)(const void *)map->sections.bytes + index;
}

static const char *clu_section_name(const clu_line_map *map, const clu_section *section) {
    return clu_str(&map->names) + section->name;
}

/* Adds the contents of a string literal, given from after its opening quote, and a NUL. */
static void clu_append_unescaped(clu_text *text, const char *literal) {
    while (*literal && *literal != '"' && *literal != '\n') {
        unsigned char byte = (unsigned char)*literal++;
        if (byte == '\\' && clu_is_digit(*literal)) {
            byte = 0;
            for (int digits = 0; digits < 3 && clu_is_digit(*literal); digits++)
                byte = (unsigned char)(byte * 8 + (*literal++ - '0'));
        } else if (byte == '\\' && *literal) {
            byte = (unsigned char)*literal++;
        }
        clu_append_bytes(text, &byte, 1);
    }
    clu_append_bytes(text, "", 1);
}

static void clu_map_lines(clu_line_map *map, const char *source) {
    memset(map, 0, sizeof *map);
    unsigned long physical = 1;
    for (const char *line = source; *line; line = clu_next_line(line), physical++) {
        clu_section section = {physical + 1, 0, map->names.size, NULL};
        const char *rest = clu_after(line, "#line ");
        if (rest) rest = clu_read_number(rest, &section.logical);
        if (rest) rest = clu_after(rest, " \"");
        if (!rest) continue;
        section.spelled_name = rest;
        clu_append_unescaped(&map->names, rest);
        if (map->names.failed) return;
        clu_append_bytes(&map->sections, &section, sizeof section);
    }
}

static void clu_line_map_free(clu_line_map *map) {
    clu_text_free(&map->sections);
    clu_text_free(&map->names);
}

/* The section that holds a line of the bundle, or NULL. */
static const clu_section *clu_section_of(const clu_line_map *map, unsigned long physical) {
    for (size_t i = clu_section_count(map); i-- > 0;)
        if (clu_section_at(map, i)->physical <= physical) return clu_section_at(map, i);
    return NULL;
}

/* The map's own copy of a file's name, or NULL if the bundle has no such file. Intel's compiler
 * leaves the escapes in a name. */
static const char *clu_find_file(const clu_line_map *map, const char *name, size_t size) {
    for (size_t i = 0; i < clu_section_count(map); i++) {
        const char *known = clu_section_name(map, clu_section_at(map, i));
        const char *spelled = clu_section_at(map, i)->spelled_name;
        if (strncmp(known, name, size) == 0 && !known[size]) return known;
        if (strncmp(spelled, name, size) == 0 && spelled[size] == '"') return known;
    }
    return NULL;
}
