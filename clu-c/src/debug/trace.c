/* ---- A launch as a line of text ---- */

/* With the fewest digits that tell it from its neighbours. */
static void clu_append_real(clu_text *text, double number, int is_float) {
    char digits[40];
    int decimals = 0;
    for (; decimals <= 16; decimals++) {
        snprintf(digits, sizeof digits, "%.*e", decimals, number);
        if ((is_float ? (double)strtof(digits, NULL) : strtod(digits, NULL)) == number) break;
    }
    const char *mark = strchr(digits, 'e');
    const int exponent = mark ? (int)strtol(mark + 1, NULL, 10) : 0;
    if (!mark)
        clu_append(text, decimals ? "NaN" : digits);
    else if (exponent < -3 || exponent >= 7)
        clu_append_format(text, "%.*se%d", (int)(mark - digits), digits, exponent);
    else
        clu_append_format(text, "%.*f", decimals > exponent ? decimals - exponent : 0, number);
}

/* `kind` is 'i', 'u' or 'f'. */
static void clu_append_lane(clu_text *text, char kind, const void *bytes, size_t size) {
    union {
        cl_uchar u8;
        cl_ushort u16;
        cl_uint u32;
        cl_ulong u64;
        cl_float f32;
        cl_double f64;
    } lane;
    memset(&lane, 0, sizeof lane);
    memcpy(&lane, bytes, size);
    if (kind == 'f') {
        const cl_float narrow = size == 2 ? cluHalfToFloat(lane.u16) : lane.f32;
        clu_append_real(text, size == 8 ? lane.f64 : (double)narrow, size != 8);
        return;
    }
    const cl_ulong bits =
        size == 1 ? lane.u8 : size == 2 ? lane.u16 : size == 4 ? lane.u32 : lane.u64;
    const cl_ulong sign = (cl_ulong)1 << (8 * size - 1);
    const int is_negative = kind == 'i' && (bits & sign);
    clu_append_format(text, "%s%llu", is_negative ? "-" : "",
                      (unsigned long long)(is_negative ? 2 * sign - bits : bits));
}

/* The first bytes in hexadecimal, in the order of memory. */
static void clu_append_record(clu_text *text, const clu_parameter_info *parameter,
                              const unsigned char *bytes) {
    enum { MOST_BYTES = 32 };
    clu_append_format(text, "%s{", parameter->type_name);
    for (size_t i = 0; i < parameter->size && i < MOST_BYTES; i++)
        clu_append_format(text, "%s%02x", i && i % 4 == 0 ? " " : "", (unsigned)bytes[i]);
    clu_append(text, parameter->size > MOST_BYTES ? " ...}" : "}");
}

static void clu_append_value(clu_text *text, const clu_parameter_info *parameter,
                             const unsigned char *bytes) {
    static const struct {
        const char *name;
        size_t size;
        char kind;
    } scalars[] = {{"char", 1, 'i'}, {"uchar", 1, 'u'}, {"short", 2, 'i'}, {"ushort", 2, 'u'},
                   {"int", 4, 'i'},  {"uint", 4, 'u'},  {"long", 8, 'i'},  {"ulong", 8, 'u'},
                   {"half", 2, 'f'}, {"float", 4, 'f'}, {"double", 8, 'f'}};
    for (size_t s = 0; s < CLU_COUNT(scalars); s++) {
        const char *rest = clu_after(parameter->type_name, scalars[s].name);
        const size_t size = scalars[s].size;
        unsigned long count = 1;
        if (rest && *rest) rest = clu_read_number(rest, &count);
        if (!rest || *rest) continue;
        if (count != 1) clu_append(text, "(");
        for (size_t i = 0; i < count && i < parameter->size / size; i++) {
            if (i) clu_append(text, ", ");
            clu_append_lane(text, scalars[s].kind, bytes + i * size, size);
        }
        if (count != 1) clu_append(text, ")");
        return;
    }
    clu_append_record(text, parameter, bytes);
}

static void clu_append_image_sides(clu_text *text, cl_mem image) {
    static const cl_image_info sides[] = {CL_IMAGE_WIDTH, CL_IMAGE_HEIGHT, CL_IMAGE_DEPTH,
                                          CL_IMAGE_ARRAY_SIZE};
    for (size_t i = 0; i < CLU_COUNT(sides); i++) {
        size_t side = 0;
        clGetImageInfo(image, sides[i], sizeof side, &side, NULL);
        if (side || !i) clu_append_format(text, "%s%zu", i ? ", " : "[", side);
    }
    clu_append(text, "]");
}

static size_t clu_local_elements(const clu_launch *launch, cl_uint index) {
    const clu_parameter_info *parameter = &launch->info->parameters[index];
    const size_t size = parameter->size ? parameter->size : 1;
    clu_launch copy = *launch;
    clu_facts facts = clu_facts_of(&copy);
    const size_t asked = parameter->flags & CLU_PARAMETER_SIZED
                             ? clu_contract_bytes(&facts, index)
                             : *(const size_t *)launch->arguments[index];
    return (clu_local_bytes(parameter, asked) + size - 1) / size;
}

static void clu_append_argument(clu_text *text, const clu_launch *launch, cl_uint index) {
    const clu_parameter_info *parameter = &launch->info->parameters[index];
    const clu_parameter_kind kind = parameter->kind;
    const char *type = parameter->type_name;
    cl_mem memory = clu_memory_of(launch, index);
    if (kind == CLU_KIND_VALUE)
        clu_append_value(text, parameter, (const unsigned char *)launch->arguments[index]);
    else if (kind == CLU_KIND_BUFFER && memory)
        clu_append_format(text, "%s[%zu]", type, clu_length_of(launch, index));
    else if (kind == CLU_KIND_BUFFER)
        clu_append(text, "NULL");
    else if (kind == CLU_KIND_LOCAL)
        clu_append_format(text, "local %s[%zu]", type, clu_local_elements(launch, index));
    else
        clu_append_format(text, "%s%s", kind == CLU_KIND_PIPE ? "pipe " : "", type);
    if (kind == CLU_KIND_IMAGE) clu_append_image_sides(text, memory);
}

static void clu_trace(const clu_launch *launch, const char *name) {
    const clu_nd_range *range = &launch->range;
    clu_text text = CLU_EMPTY_TEXT;
    const char *separator = "";
    clu_append_format(&text, "%s(%s", name, launch->info ? "" : "...");
    for (cl_uint i = 0; launch->info && i < launch->info->parameter_count; i++) {
        if (clu_lacks(launch, i)) continue;
        clu_append_format(&text, "%s%s: ", separator, launch->info->parameters[i].name);
        clu_append_argument(&text, launch, i);
        separator = ", ";
    }
    const clu_shown global = clu_show(range->global, range->dim);
    const clu_shown local = clu_show(launch->local ? launch->local : range->global, range->dim);
    const clu_shown offset = clu_show(range->offset, range->dim);
    clu_append_format(&text, ") global %s", global.text);
    if (launch->local) clu_append_format(&text, ", local %s", local.text);
    if (clu_offset_of(range)) clu_append_format(&text, ", offset %s", offset.text);
    clu_say(&text);
}
