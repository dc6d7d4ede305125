/* ---- Buffers and their slices ---- */

static cl_ulong clu_device_bytes(cl_device_id device, cl_device_info query) {
    cl_ulong bytes = CL_ULONG_MAX;
    clGetDeviceInfo(device, query, sizeof bytes, &bytes, NULL);
    return bytes;
}

static cl_int clu_refuse_allocation(cl_int status, size_t size, cl_device_id device) {
    clu_text name = CLU_EMPTY_TEXT;
    clu_append_device_text(&name, device, CL_DEVICE_NAME);
    clu_fail(status, "cannot allocate %zu bytes on %s, whose limit for one buffer is %llu", size,
             clu_str(&name),
             (unsigned long long)clu_device_bytes(device, CL_DEVICE_MAX_MEM_ALLOC_SIZE));
    clu_text_free(&name);
    return status;
}

/* Some drivers grant more than they advertise, so theirs is the last word. */
static cl_int clu_create_buffer(cl_mem *buffer, cl_context context, cl_mem_flags flags, size_t size,
                                void *host) {
    clu_devices devices = CLU_NO_DEVICES;
    cl_int status = clu_context_devices(context, &devices);
    cl_device_id roomiest = NULL;
    cl_ulong room = 0;
    for (cl_uint i = 0; i < devices.count; i++) {
        cl_ulong bytes = clu_device_bytes(devices.ids[i], CL_DEVICE_GLOBAL_MEM_SIZE);
        if (bytes < room) continue;
        roomiest = devices.ids[i];
        room = bytes;
    }
    free(devices.ids);
    if (status != CL_SUCCESS) return status;
    if (size > room && (clu_quirks_of(roomiest) & CLU_QUIRK_ALLOCATES_LAZILY))
        return clu_refuse_allocation(CL_INVALID_BUFFER_SIZE, size, roomiest);
    const double begun = flags & CL_MEM_COPY_HOST_PTR ? cluBeginTransfer(NULL) : -1;
    *buffer = clCreateBuffer(context, flags, size, host, &status);
    if (status == CL_SUCCESS) cluEndTransfer(NULL, begun, "upload", size);
    if (status == CL_INVALID_BUFFER_SIZE || status == CL_MEM_OBJECT_ALLOCATION_FAILURE ||
        status == CL_OUT_OF_RESOURCES || status == CL_OUT_OF_HOST_MEMORY)
        return clu_refuse_allocation(status, size, roomiest);
    return clu_check(status, "clCreateBuffer");
}

cl_mem CLU_API_CALL cluCreateBuffer(cl_context context, cl_mem_flags flags, size_t size,
                                    void *host_ptr, cl_int *errcode_ret) {
    clu_session *session = context ? NULL : clu_hold_session();
    cl_mem buffer = NULL;
    if (session) context = session->context;
    cl_int status = context ? CL_SUCCESS : clu_not_initialized();
    if (context && size) status = clu_create_buffer(&buffer, context, flags, size, host_ptr);
    clu_drop_session(session);
    clu_report(errcode_ret, status);
    return buffer;
}

/* A slice need suit only the device that uses it, so this is the least of the context. */
static size_t clu_slice_alignment(cl_mem buffer) {
    cl_context context = NULL;
    clu_devices devices = CLU_NO_DEVICES;
    cl_uint least = 0;
    clGetMemObjectInfo(buffer, CL_MEM_CONTEXT, sizeof(cl_context), &context, NULL);
    clu_context_devices(context, &devices);
    for (cl_uint i = 0; i < devices.count; i++) {
        cl_uint bits = 0;
        clGetDeviceInfo(devices.ids[i], CL_DEVICE_MEM_BASE_ADDR_ALIGN, sizeof bits, &bits, NULL);
        if (!least || bits < least) least = bits;
    }
    free(devices.ids);
    return least < 8 ? 1 : least / 8;
}

static cl_int clu_create_slice(cl_mem *slice, cl_mem buffer, cl_buffer_region region) {
    const cl_mem_flags inherited =
        CL_MEM_USE_HOST_PTR | CL_MEM_ALLOC_HOST_PTR | CL_MEM_COPY_HOST_PTR;
    size_t size = 0;
    cl_int status =
        buffer ? clGetMemObjectInfo(buffer, CL_MEM_SIZE, sizeof size, &size, NULL) : CL_SUCCESS;
    if (status != CL_SUCCESS) return clu_check(status, "clGetMemObjectInfo");
    if (region.origin > size || region.size > size - region.origin)
        return clu_fail(CL_INVALID_VALUE, "%zu bytes from %zu on do not lie in a buffer of %zu",
                        region.size, region.origin, size);
    if (!region.size) return CL_SUCCESS;

    /* OpenCL has no sub-buffer of a sub-buffer. */
    cl_mem whole = NULL;
    cl_mem_flags flags = 0;
    clGetMemObjectInfo(buffer, CL_MEM_ASSOCIATED_MEMOBJECT, sizeof(cl_mem), &whole, NULL);
    if (whole) {
        size_t offset = 0;
        clGetMemObjectInfo(buffer, CL_MEM_OFFSET, sizeof offset, &offset, NULL);
        clGetMemObjectInfo(buffer, CL_MEM_FLAGS, sizeof flags, &flags, NULL);
        region.origin += offset;
    }
    size_t alignment = clu_slice_alignment(buffer);
    if (region.origin % alignment != 0)
        return clu_fail(
            CL_MISALIGNED_SUB_BUFFER_OFFSET,
            "a sub-buffer must start at a multiple of %zu bytes on this device, not at byte %zu",
            alignment, region.origin);
    *slice = clCreateSubBuffer(whole ? whole : buffer, flags & ~inherited,
                               CL_BUFFER_CREATE_TYPE_REGION, &region, &status);
    return clu_check(status, "clCreateSubBuffer");
}

cl_mem CLU_API_CALL cluCreateSlice(cl_mem buffer, size_t offset, size_t size, cl_int *errcode_ret) {
    const cl_buffer_region region = {offset, size};
    cl_mem slice = NULL;
    clu_report(errcode_ret, clu_create_slice(&slice, buffer, region));
    return slice;
}
