/* ---- The checks of the first release's wrappers, which end in `// clu: SENTENCE` ---- */

/* Cuts such a line into a row, and gives whether it is one. */
static int clu_read_first_release_row(clu_check_row *row, char *line) {
    static const char kernel[] = "kernel `";
    char *code = clu_cut_at(&line, " // clu: ");
    if (!line) return 0;
    row->subject = row->part = row->expected = row->cause = "";
    row->sentence = line;
    /* Those wrappers do not say which kernels use a type, so its faults are the whole program's. */
    row->sort = CLU_ABOUT_PROGRAM;
    row->kind = CLU_CHECK_FIELD;
    if (!clu_after(line, kernel)) return 1;

    line += strlen(kernel);
    row->sort = CLU_ABOUT_KERNEL;
    row->kind = CLU_CHECK_SIGNATURE;
    row->subject = clu_cut_at(&line, "`");
    char *part = clu_cut_at(&line, ": ");
    row->sentence = line;
    clu_cut_at(&part, ", parameter ");
    if (part) {
        part += *part == '`';
        row->kind = CLU_CHECK_PARAMETER;
        row->part = clu_cut_at(&part, "`");
    }
    if (clu_after(code, "kernel void ")) {
        clu_cut_at(&code, "void ");
        row->kind = CLU_CHECK_BRANCH;
        row->expected = clu_cut_at(&code, "(");
    }
    return line != NULL;
}
