/* ---- Checking and setting a generated kernel's arguments ---- */

/* From OpenCL 2.0, which older headers lack. */
#define CLU_MEM_OBJECT_PIPE 0x10F7
#define CLU_PIPE_PACKET_SIZE 0x1120
#define CLU_QUEUE_ON_DEVICE (1 << 2)
#define CLU_INVALID_DEVICE_QUEUE (-70)

/* clGetPipeInfo is the one newer function that the runtime calls, and only on a pipe. It is bound
 * so that the program still links and starts with an OpenCL 1.2 library. */
typedef cl_int(CL_API_CALL *clu_pipe_query)(cl_mem, cl_uint, size_t, void *, size_t *);

#if defined(CLU_LOAD_OPENCL)
static clu_pipe_query clu_find_pipe_query(void) {
    clu_function function = NULL;
    clu_resolve(&function, "clGetPipeInfo");
    return (clu_pipe_query)function;
}
#elif defined(_WIN32)
static clu_pipe_query clu_find_pipe_query(void) {
    HMODULE library = GetModuleHandleW(L"OpenCL.dll");
    return library ? (clu_pipe_query)(void (*)(void))GetProcAddress(library, "clGetPipeInfo")
                   : NULL;
}
#elif defined(__APPLE__)
static clu_pipe_query clu_find_pipe_query(void) { return NULL; }
#else
#ifdef __cplusplus
extern "C"
#endif
    cl_int
    clGetPipeInfo(cl_mem, cl_uint, size_t, void *, size_t *) __attribute__((weak));
static clu_pipe_query clu_find_pipe_query(void) { return clGetPipeInfo; }
#endif

static const clu_constant clu_memory_kinds[] = {
    {CL_MEM_OBJECT_BUFFER, "a buffer"},
    {CL_MEM_OBJECT_IMAGE1D, "a 1D image"},
    {CL_MEM_OBJECT_IMAGE1D_BUFFER, "a 1D image buffer"},
    {CL_MEM_OBJECT_IMAGE1D_ARRAY, "a 1D image array"},
    {CL_MEM_OBJECT_IMAGE2D, "a 2D image"},
    {CL_MEM_OBJECT_IMAGE2D_ARRAY, "a 2D image array"},
    {CL_MEM_OBJECT_IMAGE3D, "a 3D image"},
    {CLU_MEM_OBJECT_PIPE, "a pipe"},
};

static const char *clu_memory_kind_name(cl_mem_object_type kind) {
    return clu_name_of((cl_int)kind, clu_memory_kinds, CLU_COUNT(clu_memory_kinds),
                       "an unknown object");
}

/* Depth and multi-sample images are of the same kind as plain ones. */
static cl_mem_object_type clu_image_kind(const char *type) {
    if (clu_after(type, "image2d_array")) return CL_MEM_OBJECT_IMAGE2D_ARRAY;
    if (clu_after(type, "image2d")) return CL_MEM_OBJECT_IMAGE2D;
    if (clu_after(type, "image1d_array")) return CL_MEM_OBJECT_IMAGE1D_ARRAY;
    if (clu_after(type, "image1d_buffer")) return CL_MEM_OBJECT_IMAGE1D_BUFFER;
    return clu_after(type, "image1d") ? CL_MEM_OBJECT_IMAGE1D : CL_MEM_OBJECT_IMAGE3D;
}

/* Several drivers crash or hang on an object of another kind or context. */
static CLU_INLINE cl_int clu_check_memory(cl_mem memory, cl_mem_object_type wanted,
                                          const clu_queue *queue, const char *subject) {
    cl_mem_object_type kind = 0;
    cl_context context = NULL;
    if (memory) clGetMemObjectInfo(memory, CL_MEM_TYPE, sizeof kind, &kind, NULL);
    if (kind != wanted)
        return clu_fail(CL_INVALID_MEM_OBJECT, "it takes %s, but was given %s",
                        clu_memory_kind_name(wanted), memory ? clu_memory_kind_name(kind) : "NULL");
    clGetMemObjectInfo(memory, CL_MEM_CONTEXT, sizeof(cl_context), &context, NULL);
    return context == queue->context ? CL_SUCCESS : clu_refuse_foreign(subject);
}

static cl_int clu_check_sampler(cl_sampler sampler, const clu_queue *queue) {
    cl_context context = NULL;
    if (!sampler) return clu_fail(CL_INVALID_SAMPLER, "it takes a sampler, but was given NULL");
    cl_int status =
        clGetSamplerInfo(sampler, CL_SAMPLER_CONTEXT, sizeof(cl_context), &context, NULL);
    if (status != CL_SUCCESS) return clu_check(status, "clGetSamplerInfo");
    return context == queue->context ? CL_SUCCESS : clu_refuse_foreign("the sampler");
}

static cl_int clu_check_pipe(cl_mem pipe, const clu_parameter_info *parameter,
                             const clu_queue *queue) {
    cl_int status = clu_check_memory(pipe, CLU_MEM_OBJECT_PIPE, queue, "the pipe");
    if (status != CL_SUCCESS) return status;
    clu_pipe_query query = clu_find_pipe_query();
    if (!query) return clu_fail(CL_INVALID_OPERATION, "this OpenCL library lacks clGetPipeInfo");
    cl_uint size = 0;
    status =
        clu_check(query(pipe, CLU_PIPE_PACKET_SIZE, sizeof size, &size, NULL), "clGetPipeInfo");
    if (status != CL_SUCCESS || size == parameter->size) return status;
    return clu_fail(CL_INVALID_ARG_VALUE,
                    "it takes packets of %s, which are %zu bytes, but the pipe's are %u",
                    parameter->type_name, parameter->size, (unsigned)size);
}

static cl_int clu_check_device_queue(cl_command_queue given, const clu_queue *queue) {
    cl_command_queue_properties properties = 0;
    cl_context context = NULL;
    cl_device_id device = NULL;
    if (given)
        clGetCommandQueueInfo(given, CL_QUEUE_PROPERTIES, sizeof properties, &properties, NULL);
    if (!(properties & CLU_QUEUE_ON_DEVICE))
        return clu_fail(CL_INVALID_ARG_VALUE, "it takes a queue made with CL_QUEUE_ON_DEVICE");
    clGetCommandQueueInfo(given, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device, NULL);
    clGetCommandQueueInfo(given, CL_QUEUE_CONTEXT, sizeof(cl_context), &context, NULL);
    if (device != queue->device)
        return clu_fail(CLU_INVALID_DEVICE_QUEUE, "the device queue is on another device");
    return context == queue->context ? CL_SUCCESS : clu_refuse_foreign("the device queue");
}

static cl_ulong clu_saturating_sum(cl_ulong a, cl_ulong b) {
    return a > CL_ULONG_MAX - b ? CL_ULONG_MAX : a + b;
}

/* Some drivers refuse 0 bytes and others accept them, so all get room for one element. */
static size_t clu_local_bytes(const clu_parameter_info *parameter, size_t asked) {
    return asked ? asked : parameter->size ? parameter->size : 1;
}

/* An empty struct has one byte on the host. PoCL aborts on a size of 0, and Oclgrind demands it. */
static cl_int clu_set_empty_value(cl_kernel kernel, cl_uint index, const void *value) {
    if (clSetKernelArg(kernel, index, 1, value) == CL_SUCCESS) return CL_SUCCESS;
    return clu_check(clSetKernelArg(kernel, index, 0, value), "clSetKernelArg");
}

/* Checks an image, a sampler, a pipe or a device queue. */
static cl_int clu_check_object(const clu_parameter_info *parameter, const void *value,
                               const clu_queue *queue) {
    switch (parameter->kind) {
    case CLU_KIND_IMAGE:
        return clu_check_memory(*(const cl_mem *)value, clu_image_kind(parameter->type_name), queue,
                                "the image");
    case CLU_KIND_SAMPLER: return clu_check_sampler(*(const cl_sampler *)value, queue);
    case CLU_KIND_PIPE: return clu_check_pipe(*(const cl_mem *)value, parameter, queue);
    case CLU_KIND_QUEUE: return clu_check_device_queue(*(const cl_command_queue *)value, queue);
    default: return CL_SUCCESS;
    }
}

static int clu_lacks(const clu_launch *launch, cl_uint index) {
    return launch->lacking && launch->lacking[index];
}

/* The argument if it is a buffer or an image; else NULL. */
static cl_mem clu_memory_of(const clu_launch *launch, cl_uint index) {
    clu_parameter_kind kind = launch->info->parameters[index].kind;
    int is_memory = kind == CLU_KIND_BUFFER || kind == CLU_KIND_IMAGE;
    return is_memory && launch->arguments[index] ? *(const cl_mem *)launch->arguments[index] : NULL;
}

static size_t clu_buffer_bytes(const clu_launch *launch, cl_uint index) {
    cl_mem buffer = clu_memory_of(launch, index);
    size_t bytes = 0;
    if (buffer) clGetMemObjectInfo(buffer, CL_MEM_SIZE, sizeof bytes, &bytes, NULL);
    return bytes;
}

static cl_int clu_set_local_memory(clu_launch *launch, cl_uint index, size_t asked) {
    size_t size = clu_local_bytes(&launch->info->parameters[index], asked);
    launch->tally.local_bytes = clu_saturating_sum(launch->tally.local_bytes, size);
    if (asked > launch->tally.largest_local) {
        launch->tally.largest_local = asked;
        launch->tally.largest_local_place = index;
    }
    /* The launch fails on the total, and no driver gets to try the allocation. */
    if (size > launch->demands->local_limit) return CL_SUCCESS;
    cl_uint slot = index;
    for (cl_uint i = 0; launch->lacking && i < index; i++) slot -= launch->lacking[i] != 0;
    return clu_check(clSetKernelArg(launch->kernel, slot, size, NULL), "clSetKernelArg");
}

/* `slot` is the parameter's place among those that the build has. */
static cl_int clu_set_argument(clu_launch *launch, cl_uint index, cl_uint slot) {
    const clu_parameter_info *parameter = &launch->info->parameters[index];
    const void *value = launch->arguments[index];
    size_t size = sizeof(cl_mem); /* All handles have one size. */
    cl_int status = CL_SUCCESS;
    if (parameter->kind == CLU_KIND_VALUE) {
        size = parameter->size;
        if (!size) return clu_set_empty_value(launch->kernel, slot, value);
    } else if (parameter->kind == CLU_KIND_BUFFER) {
        cl_mem buffer = *(const cl_mem *)value;
        if (buffer)
            status = clu_check_memory(buffer, CL_MEM_OBJECT_BUFFER, &launch->queue, "the buffer");
    } else if (parameter->kind == CLU_KIND_LOCAL) {
        if (!(parameter->flags & CLU_PARAMETER_SIZED))
            return clu_set_local_memory(launch, index, *(const size_t *)value);
        launch->tally.has_contract_memory = 1;
        return CL_SUCCESS;
    } else {
        status = clu_check_object(parameter, value, &launch->queue);
        launch->tally.has_objects_to_hold = 1;
    }
    if (status != CL_SUCCESS) return status;
    status = clSetKernelArg(launch->kernel, slot, size, value);
    return status == CL_SUCCESS ? status : clu_check(status, "clSetKernelArg");
}

/* A parameter that some builds lack is given an argument exactly if this one has it. */
static cl_int clu_check_presence(const clu_launch *launch, cl_uint index) {
    const clu_parameter_info *parameter = &launch->info->parameters[index];
    const void *value = launch->arguments[index];
    void *handle = NULL;
    int is_handle = parameter->kind != CLU_KIND_VALUE && parameter->kind != CLU_KIND_LOCAL;
    if (value && is_handle) memcpy((void *)&handle, value, sizeof handle);
    int is_given = is_handle ? handle != NULL : value != NULL;
    if (is_given != clu_lacks(launch, index) || (parameter->flags & CLU_PARAMETER_SIZED))
        return CL_SUCCESS;
    clu_text choices = CLU_EMPTY_TEXT;
    clu_append_combination(&choices, launch->info->program(), launch->choices);
    clu_fail(CL_INVALID_ARG_VALUE, "it exists %s %s, so this build (%s) %s",
             is_given ? "only if" : "if", parameter->condition, clu_str(&choices),
             is_given ? "takes no argument for it" : "needs an argument");
    clu_text_free(&choices);
    return CL_INVALID_ARG_VALUE;
}

static cl_int clu_set_arguments(clu_launch *launch) {
    const clu_parameter_info *parameter = launch->info->parameters;
    const cl_uint count = launch->info->parameter_count;
    const clu_parameter_kind last_unchecked =
        launch->queue.quirks & CLU_QUIRK_CHECKS_BUFFERS ? CLU_KIND_BUFFER : CLU_KIND_VALUE;
    for (cl_uint i = 0, slot = 0; i < count; i++, parameter++) {
        const size_t size = parameter->kind == CLU_KIND_VALUE ? parameter->size : sizeof(cl_mem);
        const void *value = launch->arguments[i];
        /* Most go straight to the driver. If it refuses one, the checks below find out why. */
        if (CLU_USUALLY(parameter->kind <= last_unchecked) && CLU_USUALLY(size) &&
            CLU_USUALLY(!parameter->condition) &&
            CLU_USUALLY(clSetKernelArg(launch->kernel, slot, size, value) == CL_SUCCESS)) {
            slot++;
            continue;
        }
        cl_int status = parameter->condition ? clu_check_presence(launch, i) : CL_SUCCESS;
        if (status == CL_SUCCESS && !(parameter->condition && clu_lacks(launch, i)))
            status = clu_set_argument(launch, i, slot++);
        if (status != CL_SUCCESS) return clu_blame_parameter(status, launch->info, i);
    }
    return CL_SUCCESS;
}

/* Holds the arguments that a driver may not keep for the kernel just enqueued. */
static void clu_hold_arguments(const clu_launch *launch) {
    for (cl_uint i = 0; i < launch->info->parameter_count; i++) {
        const clu_parameter_info *parameter = &launch->info->parameters[i];
        const void *value = launch->arguments[i];
        if (clu_lacks(launch, i)) continue;
        if (parameter->kind == CLU_KIND_SAMPLER)
            clu_hold_for_queue(&launch->queue, CLU_HELD_SAMPLER, *(const cl_sampler *)value);
        if (parameter->kind == CLU_KIND_QUEUE)
            clu_hold_for_queue(&launch->queue, CLU_HELD_QUEUE, *(const cl_command_queue *)value);
        if (parameter->kind == CLU_KIND_IMAGE &&
            clu_image_kind(parameter->type_name) == CL_MEM_OBJECT_IMAGE1D_BUFFER)
            clu_hold_for_queue(&launch->queue, CLU_HELD_IMAGE, *(const cl_mem *)value);
    }
}
