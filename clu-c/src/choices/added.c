/* ---- Source that is added at run time. The Rust runtime composes the same bytes. ---- */

static const char *clu_skip_bom(const char *text) {
    const char *rest = clu_after(text, "\357\273\277");
    return rest ? rest : text;
}

/* The blank line ends a last line that is continued. */
static void clu_append_part(clu_text *source, const char *head, const char *text) {
    if (!text || !*text) return;
    clu_append(source, head);
    for (text = clu_skip_bom(text); *text; text += *text == '\r') {
        size_t size = strcspn(text, "\r");
        clu_append_bytes(source, text, size);
        text += size;
    }
    clu_append(source, "\n\n");
}

/* The length of the identifier that starts here, or 0. */
static size_t clu_name_length(const char *text) {
    size_t size = 0;
    for (int c; (c = clu_lower(text[size])) != 0; size++)
        if (!(c >= 'a' && c <= 'z') && !clu_is_digit(text[size]) && !strchr("_$", c) && !(c & 0x80))
            break;
    return clu_is_digit(*text) ? 0 : size;
}

static cl_int clu_append_define(clu_text *source, const clu_program_info *info, const char *given) {
    const char *text = clu_skip_bom(given);
    const char *sign = strchr(text, '=');
    const size_t name_size = clu_name_length(text);
    if (!name_size)
        return clu_fail(CL_INVALID_VALUE, "the define `%s` does not start with a macro's name", text);
    if (clu_find_choice(info, text, name_size) < info->choice_count)
        return clu_fail(CL_INVALID_VALUE,
                        "the define `%s` names a choice of `%s`: give it as a setting or with -D",
                        text, info->name);
    clu_append(source, "#define ");
    for (const char *at = text; *at; at++) {
        if (*at == '\n') clu_append(source, " \\");
        if (*at != '\r') clu_append_bytes(source, at == sign ? " " : at, 1);
    }
    clu_append(source, sign ? "\n\n" : " 1\n\n");
    return CL_SUCCESS;
}

static int clu_adds_source(const clu_build_params *build) {
    return (build->defines && *build->defines) || (build->before && *build->before) ||
           (build->after && *build->after);
}

/* Writes the text that the driver is given: the bundle, with what `build` adds. */
static cl_int clu_compose_source(clu_text *source, const clu_program_info *info,
                                 const clu_build_params *build) {
    cl_int status = CL_SUCCESS;
    if (build->defines && *build->defines) clu_append(source, "#line 1 \"clu_defines\"\n");
    for (const char *const *define = build->defines; define && *define && !status; define++)
        status = clu_append_define(source, info, *define);

    clu_text bundle = CLU_EMPTY_TEXT;
    for (cl_uint i = 0; i < info->source_count; i++) clu_append(&bundle, info->source[i]);
    const char *start = clu_str(&bundle);
    const char *end = start + bundle.size;
    const char *code = start;
    const char *checks = end;
    while (*code && !clu_after(code, "#line ")) code = clu_next_line(code);
    for (const char *line = code; build->after && *line; line = clu_next_line(line))
        if (clu_after(line, "#line 1 \"" CLU_CHECKS_FILE "\"\n")) checks = line;

    clu_append_bytes(source, start, (size_t)(code - start));
    clu_append_part(source, "#line 1 \"clu_before\"\n", build->before);
    clu_append_bytes(source, code, (size_t)(checks - code));
    clu_append_part(source, "\n#line 1 \"clu_after\"\n", build->after);
    clu_append_bytes(source, checks, (size_t)(end - checks));
    if (status == CL_SUCCESS && (source->failed || bundle.failed)) status = clu_out_of_memory();
    clu_text_free(&bundle);
    return status;
}
