/* ---- Aligned buffers and image formats ---- */

/* Devices that share the host's memory avoid a copy only for whole pages. */
static size_t clu_buffer_alignment(const clu_devices *devices) {
    size_t alignment = 4096;
    for (cl_uint i = 0; i < devices->count; i++) {
        cl_uint bits = 0;
        clGetDeviceInfo(devices->ids[i], CL_DEVICE_MEM_BASE_ADDR_ALIGN, sizeof bits, &bits, NULL);
        while (alignment < bits / 8) alignment *= 2;
    }
    return alignment;
}

static void CL_CALLBACK clu_free_buffer_memory(cl_mem buffer, void *memory) {
    (void)buffer;
    clu_free_aligned(memory);
}

static cl_int clu_create_aligned_buffer(const clu_session *session, cl_mem_flags flags, size_t size,
                                        cl_mem *out_buffer, void **out_memory) {
    size_t alignment = clu_buffer_alignment(&session->devices);
    if (size > SIZE_MAX / 2)
        return clu_fail(CL_INVALID_BUFFER_SIZE, "a buffer cannot hold %zu bytes", size);
    /* The specification forbids these beside CL_MEM_USE_HOST_PTR, but NVIDIA does not. */
    if (flags & (CL_MEM_ALLOC_HOST_PTR | CL_MEM_COPY_HOST_PTR))
        return clu_fail(CL_INVALID_VALUE, "an aligned buffer takes neither CL_MEM_ALLOC_HOST_PTR "
                                          "nor CL_MEM_COPY_HOST_PTR");
    size = size ? (size + alignment - 1) / alignment * alignment : alignment;
    void *memory = clu_allocate_aligned(size, alignment);
    if (!memory) return clu_out_of_memory();

    cl_mem buffer = NULL;
    cl_int status =
        clu_create_buffer(&buffer, session->context, flags | CL_MEM_USE_HOST_PTR, size, memory);
    if (status == CL_SUCCESS) {
        status = clu_check(clSetMemObjectDestructorCallback(buffer, clu_free_buffer_memory, memory),
                           "clSetMemObjectDestructorCallback");
        if (status != CL_SUCCESS) clReleaseMemObject(buffer);
    }
    if (status != CL_SUCCESS) {
        clu_free_aligned(memory);
        return status;
    }
    clu_pin_library();
    *out_buffer = buffer;
    *out_memory = memory;
    return CL_SUCCESS;
}

cl_mem CLU_API_CALL cluCreateAlignedBuffer(cl_mem_flags flags, size_t size, void **out_host_ptr,
                                           cl_int *errcode_ret) {
    clu_session *session = clu_hold_session();
    cl_mem buffer = NULL;
    void *memory = NULL;
    clu_report(errcode_ret, session
                                ? clu_create_aligned_buffer(session, flags, size, &buffer, &memory)
                                : clu_not_initialized());
    clu_drop_session(session);
    if (out_host_ptr) *out_host_ptr = memory;
    return buffer;
}

/* The entry for a format in an array of clu_image_format, added if it is new; or NULL. */
static clu_image_format *clu_format_entry(clu_text *table, cl_image_format format) {
    clu_image_format *entries = (clu_image_format *)(void *)table->bytes;
    for (size_t i = 0; i < table->size / sizeof *entries; i++)
        if (memcmp(&entries[i].pixelFormat, &format, sizeof format) == 0) return &entries[i];
    const clu_image_format entry = {format, 0, CL_FALSE, CL_FALSE};
    clu_append_bytes(table, &entry, sizeof entry);
    return table->failed ? NULL : (clu_image_format *)(void *)(table->bytes + table->size) - 1;
}

static cl_int clu_add_image_formats(clu_text *table, cl_context context, cl_mem_object_type type,
                                    cl_mem_flags access) {
    /* These say how the host gets at an image, and hold for any format. */
    const cl_mem_flags host_flags = CL_MEM_USE_HOST_PTR | CL_MEM_ALLOC_HOST_PTR |
                                    CL_MEM_COPY_HOST_PTR | CL_MEM_HOST_WRITE_ONLY |
                                    CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_NO_ACCESS;
    cl_uint count = 0;
    cl_int status = clGetSupportedImageFormats(context, access, type, 0, NULL, &count);
    if (status != CL_SUCCESS || !count) return status;
    cl_image_format *formats = (cl_image_format *)calloc(count, sizeof *formats);
    if (!formats) return CL_OUT_OF_HOST_MEMORY;
    status = clGetSupportedImageFormats(context, access, type, count, formats, NULL);
    for (cl_uint i = 0; i < count && status == CL_SUCCESS; i++) {
        clu_image_format *entry = clu_format_entry(table, formats[i]);
        if (!entry) break;
        entry->supportedFlags |= access | host_flags;
        *(type == CL_MEM_OBJECT_IMAGE2D ? &entry->supports2D : &entry->supports3D) = CL_TRUE;
    }
    free(formats);
    return table->failed ? CL_OUT_OF_HOST_MEMORY : status;
}

static cl_int clu_list_image_formats(clu_session *session) {
    static const cl_mem_object_type types[] = {CL_MEM_OBJECT_IMAGE2D, CL_MEM_OBJECT_IMAGE3D};
    static const cl_mem_flags accesses[] = {CL_MEM_READ_WRITE, CL_MEM_WRITE_ONLY, CL_MEM_READ_ONLY};
    cl_int status = CL_SUCCESS;
    for (size_t t = 0; t < CLU_COUNT(types); t++)
        for (size_t a = 0; a < CLU_COUNT(accesses) && status == CL_SUCCESS; a++)
            status = clu_add_image_formats(&session->image_formats, session->context, types[t],
                                           accesses[a]);
    session->has_image_formats = status == CL_SUCCESS;
    if (status != CL_SUCCESS) clu_text_free(&session->image_formats);
    return clu_check(status, "clGetSupportedImageFormats");
}

const clu_image_format *CLU_API_CALL cluGetSupportedImageFormats(cl_uint *array_size,
                                                                 cl_int *errcode_ret) {
    clu_session *session = clu_hold_session();
    clu_text table = CLU_EMPTY_TEXT;
    cl_int status = session ? CL_SUCCESS : clu_not_initialized();
    if (session) {
        clu_lock(&clu_setup_lock);
        if (!session->has_image_formats) status = clu_list_image_formats(session);
        table = session->image_formats;
        clu_unlock(&clu_setup_lock);
    }
    clu_drop_session(session);
    if (array_size) *array_size = (cl_uint)(table.size / sizeof(clu_image_format));
    clu_report(errcode_ret, status);
    return (const clu_image_format *)(void *)table.bytes;
}
