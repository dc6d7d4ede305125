/* ---- Comparing large buffers on the device, which spares a GPU from reading them back ---- */

/* Below this, building the kernel costs more than it saves. */
#define CLU_LEAST_COMPARED ((size_t)4 << 20)

#define CLU_COMPARED_BUFFER(name, type, size)                                                     \
    CLU_PARAMETER_INFO(name, CLU_KIND_BUFFER, type, type, CLU_SPACE_GLOBAL, CLU_ACCESS_READ_WRITE, \
                       0, size)

static cl_kernel clu_create_comparison(cl_context context) {
    static const char *const source[] = {
        "kernel void clu_differ(global uint4 *one, global uint4 *other, global int *found) {\n"
        "    if (any(one[get_global_id(0)] != other[get_global_id(0)])) *found = 1;\n"
        "}\n"};
    static const clu_parameter_info parameters[] = {CLU_COMPARED_BUFFER("one", "uint4", 16),
                                                    CLU_COMPARED_BUFFER("other", "uint4", 16),
                                                    CLU_COMPARED_BUFFER("found", "int", 4)};
    static const clu_kernel_info kernel =
        CLU_KERNEL_INFO("clu_differ", NULL, 0, 0, 0, 0, parameters, 3);
    static const clu_program_info program =
        CLU_PROGRAM_INFO("clu_guard", "CL1.2", "", source, 1, &kernel, 1);
    return cluCreateKernel(&program, 0, context, "", NULL, NULL);
}

/* So many bytes at the start of the member's copy are known to equal its buffer's. The host
 * compares the rest, so a failure here only costs time. */
static size_t clu_unchanged_bytes(const clu_launch *launch, const clu_member *member) {
    /* A round number lets the driver choose large groups. */
    const size_t bytes = member->span.size / CLU_ZONE * CLU_ZONE, items = bytes / 16;
    /* The host's memory may not be aligned for the kernel. */
    if (bytes < CLU_LEAST_COMPARED || !member->span.whole || member->span.flags & CL_MEM_WRITE_ONLY)
        return 0;
    const clu_queue *queue = &launch->queue;
    cl_kernel kernel = clu_create_comparison(queue->context);
    if (!kernel) return 0;
    cl_int answer = 0, status = CL_SUCCESS;
    cl_mem found =
        clCreateBuffer(queue->context, CL_MEM_COPY_HOST_PTR, sizeof answer, &answer, &status);
    const cl_mem buffers[] = {member->memory, member->view, found};
    for (cl_uint i = 0; i < CLU_COUNT(buffers) && status == CL_SUCCESS; i++)
        status = clSetKernelArg(kernel, i, sizeof(cl_mem), (const void *)&buffers[i]);
    if (status == CL_SUCCESS)
        status =
            clEnqueueNDRangeKernel(queue->handle, kernel, 1, NULL, &items, NULL, 0, NULL, NULL);
    status = clu_end_step(launch, status);
    if (status == CL_SUCCESS)
        status = clEnqueueReadBuffer(queue->handle, found, CL_TRUE, 0, sizeof answer, &answer, 0,
                                     NULL, NULL);
    if (found) clReleaseMemObject(found);
    clReleaseKernel(kernel);
    return status == CL_SUCCESS && !answer ? bytes : 0;
}
