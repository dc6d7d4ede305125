/* ---- Asking a device for a constant ----
 *
 * The user's code is built once more with a kernel after it that writes the value out, so an
 * ordinary build pays nothing. The Rust runtime appends the same text.
 */

/* The kernel writes two words: 1 to 4 for a signed, unsigned, float or double value, and its bits. */
static const char clu_probe_head[] =
    "\n"
    "#ifdef cl_khr_fp16\n"
    "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
    "#endif\n"
    "#ifdef cl_khr_fp64\n"
    "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n"
    "#endif\n"
    "#undef NAN\n"
    "#define NAN __builtin_nanf(\"\")\n"
    "#define clu_as(x, value) ((__typeof__((x) + 0))value)\n"
    "#define clu_tell(n, x, real) \\\n"
    "    __constant unsigned clu_kind_##n = \\\n"
    "        clu_as(x, 0.5f) > 0 ? (sizeof((x) + 0.0f) == 4 ? 3 : 4) : clu_as(x, -1) > 0 ? 2 : 1; "
    "\\\n"
    "    __constant unsigned long clu_whole_##n = clu_as(x, 0.5f) > 0 ? 0 : (unsigned "
    "long)(x); \\\n"
    "    __constant __typeof__((x) + 0.0f) clu_real_##n = (real); \\\n"
    "    typedef union { __typeof__((x) + 0.0f) clu_real; unsigned clu_32; unsigned long "
    "clu_64; } \\\n"
    "        clu_pun_##n;\n"
    "#line 1 \"clu_constants\"\n";

static const char clu_probe_kernel[] =
    "#line 1 \"clu_answers\"\n"
    "#undef __kernel\n#undef void\n#undef clu_constants\n#undef __global\n#undef unsigned\n"
    "#undef long\n#undef clu_out\n#undef clu_bits\n#undef clu_32\n#undef clu_64\n"
    "__kernel void clu_constants(__global unsigned long *clu_out) {\n"
    "#undef clu_kind_0\n#undef clu_whole_0\n#undef clu_real_0\n#undef clu_pun_0\n"
    "{ clu_pun_0 clu_bits = {\n";

static const char clu_probe_end[] = "};\n"
                                    "clu_out[2 * 0] = clu_kind_0;\n"
                                    "clu_out[2 * 0 + 1] = clu_kind_0 < 3 ? clu_whole_0 :\n"
                                    "clu_kind_0 == 3 ? clu_bits.clu_32 : clu_bits.clu_64; }\n"
                                    "}\n";

static int clu_is_name(const char *text) {
    size_t size = clu_name_length(text);
    return size && !text[size];
}

/* Turns the whole source of a program into that of its probe. */
static void clu_write_probe(clu_text *source, const char *name) {
    const char *checks = NULL, *directive = "#line 1 \"clu_checks\"\n";
    for (const char *line = clu_str(source); *line; line = clu_next_line(line))
        if (clu_after(line, directive)) checks = line;
    if (checks) source->size = (size_t)(checks - source->bytes);
    clu_append(source, clu_probe_head);
    clu_append_format(source, "#ifdef %s\nclu_tell(0, %s, %s)\n", name, name, name);
    clu_append_format(source, "#else\nclu_tell(0, %s, 0)\n#endif\n", name);
    clu_append(source, clu_probe_kernel);
    clu_append_format(source, "#ifdef %s\nclu_real_0\n#else\n%s\n#endif\n", name, name);
    clu_append(source, clu_probe_end);
}

/* It has a queue of its own, so as not to wait for the caller's commands. */
static cl_int clu_run_probe(cl_ulong answer[2], cl_program program, cl_context context,
                            cl_device_id device) {
    const size_t one = 1, bytes = 2 * sizeof(cl_ulong);
    cl_command_queue queue = NULL;
    cl_mem buffer = NULL;
    cl_int status;
    cl_kernel kernel = clCreateKernel(program, "clu_constants", &status);
    if (status == CL_SUCCESS) queue = clCreateCommandQueue(context, device, 0, &status);
    if (status == CL_SUCCESS)
        buffer = clCreateBuffer(context, CL_MEM_WRITE_ONLY, bytes, NULL, &status);
    if (status == CL_SUCCESS) status = clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer);
    if (status == CL_SUCCESS)
        status = clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &one, &one, 0, NULL, NULL);
    if (status == CL_SUCCESS)
        status = clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, bytes, answer, 0, NULL, NULL);
    if (queue) clFinish(queue);
    if (buffer) clReleaseMemObject(buffer);
    if (queue) clReleaseCommandQueue(queue);
    if (kernel) clReleaseKernel(kernel);
    return clu_check(status, "running the kernel that tells a constant");
}

static cl_int clu_decode_number(clu_number *number, const cl_ulong answer[2]) {
    const cl_uint low = (cl_uint)answer[1];
    cl_float single;
    if (answer[0] < 1 || answer[0] > 4)
        return clu_fail(CL_INVALID_OPERATION, "the device did not tell the value of a constant");
    if (answer[0] <= 2) {
        number->kind = answer[0] == 1 ? CLU_NUMBER_SIGNED : CLU_NUMBER_UNSIGNED;
        number->integer = (cl_long)answer[1];
        number->real = answer[0] == 1 ? (cl_double)number->integer : (cl_double)answer[1];
        return CL_SUCCESS;
    }
    number->kind = CLU_NUMBER_FLOATING;
    memcpy(&single, &low, sizeof single);
    memcpy(&number->real, &answer[1], sizeof number->real);
    if (answer[0] == 3) number->real = (cl_double)single;
    return CL_SUCCESS;
}

static cl_int clu_ask_constant(clu_number *number, const clu_program_info *info,
                               cl_command_queue queue, const char *name,
                               const clu_build_params *build) {
    cl_context context = NULL;
    cl_device_id device = NULL;
    cl_program program = NULL;
    cl_ulong answer[2] = {0, 0};
    cl_int status =
        clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device, NULL);
    if (status != CL_SUCCESS) return clu_check(status, "clGetCommandQueueInfo");
    clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof(cl_context), &context, NULL);
    status = CL_BUILD_PROGRAM_FAILURE;
    if (clu_is_name(name)) {
        clu_text source = CLU_EMPTY_TEXT;
        clu_program_info probe = *info;
        clu_build_params choices = CLU_DEFAULT_BUILD;
        choices.options = build->options;
        choices.settings = build->settings;
        status = clu_compose_source(&source, info, build);
        clu_write_probe(&source, name);
        const char *text = clu_str(&source);
        probe.source = &text;
        probe.source_count = 1;
        probe.kernel_count = 0;
        probe.variants = NULL;
        if (source.failed) status = clu_out_of_memory();
        if (status == CL_SUCCESS) program = cluGetProgramWith(&probe, context, &choices, &status);
        clu_text_free(&source);
    }
    if (status == CL_BUILD_PROGRAM_FAILURE) {
        /* The name is at fault, unless the program fails without it too. */
        cluGetProgramWith(info, context, build, &status);
        if (status != CL_SUCCESS) return status;
        return clu_fail(CL_INVALID_VALUE, "`%s` has no constant `%s` on this device", info->name,
                        name);
    }
    if (status == CL_SUCCESS) status = clu_run_probe(answer, program, context, device);
    return status == CL_SUCCESS ? clu_decode_number(number, answer) : status;
}

clu_number CLU_API_CALL cluGetConstantWith(const clu_program_info *info, cl_command_queue queue,
                                           const char *name, const clu_build_params *build,
                                           cl_int *errcode_ret) {
    const clu_build_params plain = CLU_DEFAULT_BUILD;
    clu_number number = {CLU_NUMBER_SIGNED, 0, 0};
    cl_int status = CL_SUCCESS;
    if (!queue) queue = cluGetCommandQueue(CL_DEVICE_TYPE_DEFAULT, &status);
    if (status == CL_SUCCESS)
        status = info && name ? clu_ask_constant(&number, info, queue, name, build ? build : &plain)
                              : clu_fail(CL_INVALID_VALUE, "the program or the name is NULL");
    clu_report(errcode_ret, status);
    return number;
}

clu_number CLU_API_CALL cluGetConstant(const clu_program_info *info, cl_command_queue queue,
                                       const char *name, const char *options, cl_int *errcode_ret) {
    const clu_build_params build = clu_only_options(options);
    return cluGetConstantWith(info, queue, name, &build, errcode_ret);
}
