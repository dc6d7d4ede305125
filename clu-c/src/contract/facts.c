/* ---- What a clause of a contract reads, and the words for one that refuses a launch ---- */

#define CLU_LARGEST_ORDINARY CL_INT_MAX
#define CLU_NOT_LARGE "2147483647, and its contract does not say `large`"

static clu_facts clu_facts_of(clu_launch *launch) {
    const clu_facts facts = {
        launch->choices, launch->arguments, launch, NULL, &launch->range, 0, 0};
    return facts;
}

/* The elements of a buffer argument; its bytes if they have no size. */
static size_t clu_length_of(const clu_launch *launch, cl_uint index) {
    size_t bytes = clu_buffer_bytes(launch, index);
    size_t size = launch->info->parameters[index].size;
    return size ? bytes / size : bytes;
}

static size_t clu_image_side(cl_mem image, cl_uint side) {
    static const cl_image_info queries[] = {CL_IMAGE_WIDTH, CL_IMAGE_HEIGHT, CL_IMAGE_DEPTH};
    size_t size = 0;
    if (image) clGetImageInfo(image, queries[side], sizeof size, &size, NULL);
    return size;
}

clu_integer CLU_API_CALL cluInput(const clu_facts *facts, clu_input_kind kind, cl_uint index,
                                  cl_uint part, cl_uint size) {
    const clu_nd_range *range = facts->range;
    switch (kind) {
    case CLU_INPUT_CHOICE: return cluChoice(facts, index);
    case CLU_INPUT_SIGNED: return cluSigned(facts, index, part, size);
    case CLU_INPUT_UNSIGNED: return cluUnsigned(facts, index, part, size);
    case CLU_INPUT_LENGTH: return cluNatural(clu_length_of(facts->launch, index));
    case CLU_INPUT_IMAGE_SIZE:
        return cluNatural(clu_image_side(clu_memory_of(facts->launch, index), part));
    case CLU_INPUT_GLOBAL_SIZE: return cluNatural(index < range->dim ? range->global[index] : 1);
    case CLU_INPUT_LOCAL_SIZE: return cluNatural(index < range->dim ? range->local[index] : 1);
    case CLU_INPUT_GROUPS:
        return cluNatural(index < range->dim ? range->global[index] / range->local[index] : 1);
    default: return cluNatural(index < range->dim ? range->offset[index] : 0);
    }
}

static int clu_applies(const clu_facts *facts, const clu_clause_info *clause) {
    return CLU_USUALLY(!clause->when) || cluHolds(facts, clause->when);
}

/* Leaves a message in which a `@` stands for the clause just evaluated and its inputs. */
CLU_COLD CLU_PRINTF(3, 4)
static cl_int clu_refuse_clause(const clu_facts *facts, cl_int status, const char *format, ...) {
    if (facts->is_quiet) return status;
    const clu_clause_info *clause = facts->clause;
    char words[320];
    va_list values;
    va_start(values, format);
    vsnprintf(words, sizeof words, format, values);
    va_end(values);

    clu_text message = CLU_EMPTY_TEXT;
    size_t before = strcspn(words, "@");
    if (clause->rule == CLU_RULE_EXTENT)
        clu_append_parameter(&message, facts->launch->info, clause->parameter);
    clu_append_format(&message, "%.*s(`%s`", (int)before, words, clause->text);
    for (cl_uint i = 0; i < clause->input_count; i++) {
        const clu_input_info *it = &clause->inputs[i];
        const clu_integer number = cluInput(facts, it->kind, it->index, it->part, it->size);
        clu_append_format(&message, ", %s = ", it->name);
        if (number.fault)
            clu_append_format(&message, "%llu", (unsigned long long)number.value);
        else
            clu_append_format(&message, "%lld", (long long)number.value);
    }
    clu_append_format(&message, ")%s", words + before + 1);
    clu_keep(CLU_SLOT_ERROR, &message);
    return status;
}

static const char *clu_fault_words(clu_fault fault) {
    static const char *const words[] = {"", "overflows 64 bits", "divides by zero",
                                        "reads past an array"};
    return words[fault];
}

/* Writes the numbers of a clause, which are sizes unless it is a requirement. */
static cl_int clu_evaluate(clu_facts *facts, const clu_clause_info *clause, clu_integer *results) {
    facts->clause = clause;
    clause->evaluate(facts, results);
    for (cl_uint i = 0; i < clause->result_count; i++) {
        clu_integer *result = &results[i];
        int is_size = clause->rule != CLU_RULE_REQUIRE;
        if (!result->fault && is_size && result->value < 0)
            return clu_refuse_clause(facts, CL_INVALID_VALUE,
                                     "its contract gives the negative size %lld @",
                                     (long long)result->value);
        /* This is for hosts of 32 bits. */
        if (!result->fault && is_size && (cl_long)(size_t)result->value != result->value)
            result->fault = CLU_OVERFLOW;
        if (result->fault)
            return clu_refuse_clause(facts, CL_INVALID_VALUE, "its contract %s @",
                                     clu_fault_words(result->fault));
    }
    return CL_SUCCESS;
}

cl_long CLU_API_CALL cluEvaluate(const clu_program_info *info, clu_expression expression,
                                 cl_program program, cl_int *errcode_ret) {
    clu_program *held = clu_hold_by_handle(program);
    clu_combination combination = {NULL, 0};
    clu_integer result = {0, CLU_DEFINED};
    cl_int status = !program ? clu_fail(CL_INVALID_PROGRAM, "the program is NULL")
                    : held   ? clu_read_combination(&combination, info, clu_str(&held->options))
                             : clu_recall_combination(&combination, info, program);
    clu_drop_program(held);
    if (status == CL_SUCCESS) {
        clu_facts facts;
        memset(&facts, 0, sizeof facts);
        facts.choices = combination.values;
        expression(&facts, &result);
    }
    if (result.fault) {
        clu_text text = CLU_EMPTY_TEXT;
        clu_append_combination(&text, info, combination.values);
        status = clu_fail(CL_INVALID_VALUE, "the constant has no value in this build (%s) of `%s`",
                          clu_str(&text), info->name);
        clu_text_free(&text);
    }
    free(combination.values);
    clu_report(errcode_ret, status);
    return result.value;
}
