/* ---- From build options to the value of each variant, setting and flag ----
 *
 * A choice is one integer. The options that name it are taken out, and the bundle gets the integer
 * as a macro. The Rust runtime composes the same bytes.
 */

#define CLU_VALUE_OPTION " -D clu_value_"

typedef enum { CLU_UNSAID, CLU_DEFINED_AS, CLU_UNDEFINED } clu_vote_state;

/* What the options so far have said of a choice. */
typedef struct {
    clu_vote_state state;
    clu_text text;
} clu_vote;

/* The length of a word of options. White space inside quotes belongs to it. */
static size_t clu_word_length(const char *word) {
    size_t size = 0;
    for (int is_quoted = 0; word[size] && (is_quoted || !clu_is_space(word[size])); size++)
        is_quoted ^= word[size] == '"';
    return size;
}

static const char *clu_skip_space(const char *text) {
    while (clu_is_space(*text)) text++;
    return text;
}

/* The place of the choice with this name, or the number of choices. */
static cl_uint clu_find_choice(const clu_program_info *info, const char *name, size_t size) {
    cl_uint index = 0;
    while (index < info->choice_count && clu_after(name, info->choices[index].name) != name + size)
        index++;
    return index;
}

/* If a -D or -U of a choice starts here, notes it and gives what follows it; else NULL. */
static const char *clu_take_vote(clu_vote *votes, const clu_program_info *info, const char *word) {
    if (word[0] != '-' || (word[1] != 'D' && word[1] != 'U')) return NULL;
    const char *name = clu_skip_space(word + 2);
    const char *end = name + clu_word_length(name);
    const char *sign = name;
    while (sign < end && *sign != '=') sign++;
    cl_uint index = clu_find_choice(info, name, (size_t)(sign - name));
    if (index == info->choice_count) return NULL;
    clu_vote *vote = &votes[index];
    vote->state = word[1] == 'D' ? CLU_DEFINED_AS : CLU_UNDEFINED;
    clu_text_free(&vote->text);
    if (sign == end) clu_append(&vote->text, "1");
    for (const char *at = sign + 1; at < end; at++)
        if (*at != '"') clu_append_bytes(&vote->text, at, 1);
    return end;
}

/* Notes what `options` say of choices, and adds their other words to `rest`. */
static void clu_take_votes(clu_vote *votes, clu_text *rest, const clu_program_info *info,
                           const char *options) {
    for (const char *word = options ? options : ""; *(word = clu_skip_space(word));) {
        const char *end = clu_take_vote(votes, info, word);
        if (!end) {
            end = word + clu_word_length(word);
            if (rest->size) clu_append(rest, " ");
            clu_append_bytes(rest, word, (size_t)(end - word));
        }
        word = end;
    }
}

static int clu_read_integer(const char *text, cl_long *value) {
    char *end = NULL;
    if (!clu_is_digit(text[*text == '-'])) return 0;
    errno = 0;
    *value = strtoll(text, &end, 0);
    return !errno && !*end;
}

/* Whether a choice can have the value that `text` spells. If so, this writes its integer. */
static int clu_admits(const clu_choice_info *choice, const char *text, cl_long *value) {
    cl_long listed = 0;
    if (choice->kind != CLU_CHOICE_VARIANT && !clu_read_integer(text, value)) return 0;
    if (choice->kind == CLU_CHOICE_FLAG) return strcmp(text, "1") == 0;
    for (cl_uint i = 0; i < choice->value_count; i++) {
        if (choice->kind == CLU_CHOICE_VARIANT) *value = i;
        if (choice->kind == CLU_CHOICE_VARIANT
                ? strcmp(text, choice->values[i]) == 0
                : clu_read_integer(choice->values[i], &listed) && listed == *value)
            return 1;
    }
    return !choice->value_count;
}

static cl_int clu_refuse_choice(const clu_program_info *info, const clu_choice_info *choice,
                                const char *text) {
    static const char *const kinds[] = {"variant", "setting", "flag"};
    const char *name = choice->name;
    clu_text message = CLU_EMPTY_TEXT;
    clu_append_format(&message, "`%s` has no %s=%s: its %s `%s` is ", info->name, name, text,
                      kinds[choice->kind], name);
    if (choice->kind == CLU_CHOICE_FLAG)
        clu_append_format(&message, "set by -D %s and cleared by -U %s", name, name);
    else
        clu_append(&message, choice->value_count ? "one of " : "an integer");
    for (cl_uint i = 0; i < choice->value_count; i++)
        clu_append_format(&message, "%s%s", i ? ", " : "", choice->values[i]);
    clu_keep(CLU_SLOT_ERROR, &message);
    return CL_INVALID_BUILD_OPTIONS;
}

static cl_int clu_count_vote(const clu_program_info *info, const clu_choice_info *choice,
                             const clu_vote *vote, cl_long *value) {
    const char *text = vote->state == CLU_DEFINED_AS ? clu_str(&vote->text) : choice->default_value;
    *value = 0;
    if (vote->text.failed) return clu_out_of_memory();
    if (choice->kind == CLU_CHOICE_FLAG && (!text || vote->state == CLU_UNDEFINED))
        return CL_SUCCESS;
    if (!text)
        return clu_fail(CL_INVALID_BUILD_OPTIONS,
                        "`%s` needs a value for its setting `%s`, which has no default", info->name,
                        choice->name);
    return clu_admits(choice, text, value) ? CL_SUCCESS : clu_refuse_choice(info, choice, text);
}

/* As clu_compose_options(), for a program that has choices. `variant` is a generic kernel's. */
static cl_int clu_compose_choices(clu_text *options, const clu_program_info *info,
                                  const clu_build_params *build, const char *variant) {
    clu_vote *votes = (clu_vote *)calloc((size_t)info->choice_count + 1, sizeof *votes);
    if (!votes) return clu_out_of_memory();
    clu_text others = CLU_EMPTY_TEXT;
    clu_text strays = CLU_EMPTY_TEXT;
    clu_take_votes(votes, &others, info, info->options);
    clu_take_votes(votes, &others, info, build->options);
    clu_take_votes(votes, &others, info, clu_variable("CLU_BUILD_OPTIONS"));
    clu_take_votes(votes, &strays, info, build->settings);
    clu_take_votes(votes, &strays, info, variant);
    clu_complete_options(options, info, &others);

    cl_int status = CL_SUCCESS;
    if (strays.size)
        status = clu_fail(CL_INVALID_BUILD_OPTIONS, "the settings `%s` are not those of `%s`",
                          clu_str(&strays), info->name);
    for (cl_uint i = 0; i < info->choice_count; i++) {
        const clu_choice_info *choice = &info->choices[i];
        cl_long value = 0;
        if (status == CL_SUCCESS) status = clu_count_vote(info, choice, &votes[i], &value);
        clu_append_format(options, CLU_VALUE_OPTION "%s=%lld", choice->name, (long long)value);
        clu_text_free(&votes[i].text);
    }
    free(votes);
    clu_text_free(&others);
    clu_text_free(&strays);
    return status;
}
