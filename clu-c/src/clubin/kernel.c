/* ---- The record of a kernel's interface. The public enums have the format's numbers ---- */

/* The fewest bytes that each can take in a file. */
enum { CLU_SMALLEST_STRING = 5, CLU_SMALLEST_PARAMETER = 31, CLU_SMALLEST_KERNEL = 38 };

static void clu_read_parameter(clu_reader in, clu_parameter_info *parameter) {
    parameter->name = clu_read_string(&in);
    parameter->type_name = clu_read_string(&in);
    parameter->spelled_type = clu_read_string(&in);
    parameter->kind = (clu_parameter_kind)clu_read_u8(&in, CLU_KIND_QUEUE);
    parameter->address_space = (clu_address_space)clu_read_u8(&in, CLU_SPACE_LOCAL);
    parameter->access = (clu_access)clu_read_u8(&in, CLU_ACCESS_READ_WRITE);
    parameter->qualifiers = clu_read_u8(&in, 255) &
                            (CLU_QUALIFIER_CONST | CLU_QUALIFIER_VOLATILE | CLU_QUALIFIER_RESTRICT);
    parameter->size = clu_read_size(&in);
}

/* Strings point into the file; clu_free_kernel_record() frees the two arrays. */
static void clu_read_kernel_record(clu_reader in, clu_kernel_info *kernel) {
    const char **attributes;
    clu_parameter_info *parameters;
    kernel->name = clu_read_string(&in);
    for (int i = 0; i < 3; i++) kernel->required_work_group_size[i] = clu_read_u32(&in);

    kernel->attribute_count = clu_read_u32(&in);
    attributes = (const char **)clu_room_for(&in, &kernel->attribute_count, CLU_SMALLEST_STRING,
                                             sizeof *attributes);
    for (cl_uint i = 0; i < kernel->attribute_count; i++) attributes[i] = clu_read_string(&in);
    kernel->attributes = attributes;

    kernel->parameter_count = clu_read_u32(&in);
    parameters = (clu_parameter_info *)clu_room_for(&in, &kernel->parameter_count,
                                                    CLU_SMALLEST_PARAMETER, sizeof *parameters);
    for (cl_uint i = 0; i < kernel->parameter_count; i++)
        clu_read_parameter(clu_read_block(&in), &parameters[i]);
    kernel->parameters = parameters;
    clu_read_string(&in); /* the description, which only `clu inspect` needs */
}

static void clu_free_kernel_record(const clu_kernel_info *kernel) {
    free((void *)kernel->attributes);
    free((void *)kernel->parameters);
}

static void clu_write_parameter(clu_text *out, const clu_parameter_info *parameter) {
    size_t block = clu_begin_block(out);
    clu_write_string(out, parameter->name);
    clu_write_string(out, parameter->type_name);
    clu_write_string(out, parameter->spelled_type);
    clu_write_number(out, (uint64_t)parameter->kind, 1);
    clu_write_number(out, (uint64_t)parameter->address_space, 1);
    clu_write_number(out, (uint64_t)parameter->access, 1);
    clu_write_number(out, parameter->qualifiers, 1);
    clu_write_number(out, parameter->size, 8);
    clu_end_block(out, block);
}

static void clu_write_kernel_record(clu_text *out, const clu_kernel_info *kernel) {
    clu_write_string(out, kernel->name);
    for (int i = 0; i < 3; i++) clu_write_number(out, kernel->required_work_group_size[i], 4);
    clu_write_number(out, kernel->attribute_count, 4);
    for (cl_uint i = 0; i < kernel->attribute_count; i++)
        clu_write_string(out, kernel->attributes[i]);
    clu_write_number(out, kernel->parameter_count, 4);
    for (cl_uint i = 0; i < kernel->parameter_count; i++)
        clu_write_parameter(out, &kernel->parameters[i]);
    clu_write_string(out, "");
}

/* What verdicts rest on. Attributes are not part of it, since a build option may change them. */
static void clu_write_interfaces(clu_text *out, const clu_program_info *info) {
    for (cl_uint i = 0; i < info->kernel_count; i++) {
        clu_kernel_info bare = info->kernels[i];
        bare.attribute_count = 0;
        memset(bare.required_work_group_size, 0, sizeof bare.required_work_group_size);
        clu_write_kernel_record(out, &bare);
    }
}

static int clu_same_kernel_records(const clu_program_info *a, const clu_program_info *b) {
    clu_text first = CLU_EMPTY_TEXT, second = CLU_EMPTY_TEXT;
    int same;
    clu_write_interfaces(&first, a);
    clu_write_interfaces(&second, b);
    same = !first.failed && !second.failed && first.size == second.size &&
           (first.size == 0 || memcmp(first.bytes, second.bytes, first.size) == 0);
    free(first.bytes);
    free(second.bytes);
    return same;
}
