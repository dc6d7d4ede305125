/* ---- The default context ---- */

/* What lies between cluInitialize() and cluRelease(). A call that uses it holds a reference, so
 * that another thread's cluRelease() cannot take it away. */
typedef struct {
    size_t references;
    cl_context context;
    cl_platform_id platform;
    clu_devices devices; /* In the context's order. */
    cl_device_type *types;
    cl_uint default_device;
    clu_text options;
    cl_command_queue_properties queue_properties;
    cl_command_queue *queues; /* One for each device. Written under both locks. */
    clu_text image_formats;   /* Under clu_setup_lock. */
    int has_image_formats;
} clu_session;

static clu_session *clu_current_session;

/* Held while the session or a lazy part of it is made. Taken before clu_table_lock. */
static clu_mutex clu_setup_lock = CLU_MUTEX_INITIALIZER;

static void clu_destroy_session(clu_session *session) {
    int is_lost = 0;
    for (cl_uint i = 0; session->queues && i < session->devices.count; i++) {
        if (!session->queues[i]) continue;
        /* Some drivers crash if the process exits while they still work. */
        is_lost |= cluFinish(session->queues[i]) == CL_DEVICE_NOT_AVAILABLE;
        /* After a loss, the hosts that are left would never answer a release. */
        if (!is_lost) clReleaseCommandQueue(session->queues[i]);
    }
    if (session->context && !is_lost) {
        cluReleasePrograms(session->context);
        clReleaseContext(session->context);
    }
    clu_text_free(&session->options);
    clu_text_free(&session->image_formats);
    free(session->devices.ids);
    free(session->types);
    free(session->queues);
    free(session);
}

/* The session with a reference for the caller, or NULL. */
static clu_session *clu_hold_session(void) {
    clu_lock(&clu_table_lock);
    clu_session *session = clu_current_session;
    if (session) session->references++;
    clu_unlock(&clu_table_lock);
    return session;
}

static void clu_drop_session(clu_session *session) {
    if (!session) return;
    clu_lock(&clu_table_lock);
    int is_last = --session->references == 0;
    clu_unlock(&clu_table_lock);
    if (is_last) clu_destroy_session(session);
}

static cl_int clu_not_initialized(void) {
    clu_fail(CL_INVALID_CONTEXT, "there is no default context: call cluInitialize first");
    return CL_INVALID_CONTEXT;
}

/* The place of the device that stands for a type, or the number of devices. */
static cl_uint clu_device_of_type(const clu_session *session, cl_device_type type) {
    if (!type || (type & CL_DEVICE_TYPE_DEFAULT) ||
        (session->types[session->default_device] & type))
        return session->default_device;
    cl_uint index = 0;
    while (index < session->devices.count && !(session->types[index] & type)) index++;
    return index;
}

static cl_int clu_create_context(clu_session *session, const clu_initialize_params *request) {
    cl_int status = clu_choose_devices(request, &session->devices);
    if (status != CL_SUCCESS) return status;
    const cl_context_properties end = 0;
    const cl_context_properties platform[] = {
        CL_CONTEXT_PLATFORM, (cl_context_properties)clu_platform_of(session->devices.ids[0])};
    clu_text properties = CLU_EMPTY_TEXT;
    clu_append_bytes(&properties, platform, sizeof platform);
    for (const cl_context_properties *pair = request->default_context_props; pair && *pair;
         pair += 2)
        if (*pair != CL_CONTEXT_PLATFORM) clu_append_bytes(&properties, pair, 2 * sizeof *pair);
    clu_append_bytes(&properties, &end, sizeof end);
    status = CL_OUT_OF_HOST_MEMORY;
    if (!properties.failed)
        session->context =
            clCreateContext((cl_context_properties *)(void *)properties.bytes,
                            session->devices.count, session->devices.ids, NULL, NULL, &status);
    clu_text_free(&properties);
    if (status != CL_SUCCESS) session->context = NULL;
    return clu_check(status, "clCreateContext");
}

static cl_int clu_adopt_context(clu_session *session, cl_context context) {
    cl_int status = clu_context_devices(context, &session->devices);
    if (status == CL_SUCCESS) status = clu_check(clRetainContext(context), "clRetainContext");
    if (status == CL_SUCCESS) session->context = context;
    return status;
}

static cl_int clu_open_session(clu_session *session, const clu_initialize_params *request) {
    cl_int status = request->existing_context
                        ? clu_adopt_context(session, request->existing_context)
                        : clu_create_context(session, request);
    if (status != CL_SUCCESS) return status;
    cl_uint count = session->devices.count;
    session->references = 1;
    session->platform = clu_platform_of(session->devices.ids[0]);
    session->queue_properties = request->default_queue_props;
    if (clu_debug_modes() & CLU_DEBUG_PROFILE)
        session->queue_properties |= CL_QUEUE_PROFILING_ENABLE;
    session->types = (cl_device_type *)calloc(count, sizeof *session->types);
    session->queues = (cl_command_queue *)calloc(count, sizeof *session->queues);
    if (request->compile_options) clu_append(&session->options, request->compile_options);
    if (!session->types || !session->queues || session->options.failed) return clu_out_of_memory();
    for (cl_uint i = 0; i < count; i++) session->types[i] = clu_type_of(session->devices.ids[i]);
    cl_uint preferred = clu_device_of_type(session, request->preferred_device_type);
    if (preferred < count) session->default_device = preferred;
    return CL_SUCCESS;
}

cl_int CLU_API_CALL cluInitialize(clu_initialize_params *params) {
    static const clu_initialize_params defaults = {NULL, NULL, NULL, 0, NULL, 0};
    cl_int loading = cluLoadOpenCL(NULL, NULL);
    if (loading != CL_SUCCESS) return loading;
    clu_session *session = (clu_session *)calloc(1, sizeof *session);
    if (!session) return clu_out_of_memory();
    clu_lock(&clu_setup_lock);
    cl_int status = cluIsInitialized()
                        ? clu_fail(CL_INVALID_OPERATION,
                                   "cluInitialize was called twice: call cluRelease first")
                        : clu_open_session(session, params ? params : &defaults);
    if (status == CL_SUCCESS) {
        clu_lock(&clu_table_lock);
        clu_current_session = session;
        clu_unlock(&clu_table_lock);
    }
    clu_unlock(&clu_setup_lock);
    if (status != CL_SUCCESS) clu_destroy_session(session);
    return status;
}

void CLU_API_CALL cluRelease(void) {
    clu_lock(&clu_table_lock);
    clu_session *session = clu_current_session;
    clu_current_session = NULL;
    clu_unlock(&clu_table_lock);
    clu_drop_session(session);
}

/* The session for a getter that has no status to give. Without one, it leaves a message. */
static clu_session *clu_require_session(void) {
    clu_session *session = clu_hold_session();
    if (!session) clu_not_initialized();
    return session;
}

cl_bool CLU_API_CALL cluIsInitialized(void) {
    clu_lock(&clu_table_lock);
    cl_bool is_initialized = clu_current_session ? CL_TRUE : CL_FALSE;
    clu_unlock(&clu_table_lock);
    return is_initialized;
}

cl_context CLU_API_CALL cluGetContext(void) {
    clu_session *session = clu_require_session();
    cl_context context = session ? session->context : NULL;
    clu_drop_session(session);
    return context;
}

cl_platform_id CLU_API_CALL cluGetPlatform(void) {
    clu_session *session = clu_require_session();
    cl_platform_id platform = session ? session->platform : NULL;
    clu_drop_session(session);
    return platform;
}

cl_device_id CLU_API_CALL cluGetDevice(cl_device_type device_type) {
    clu_session *session = clu_require_session();
    if (!session) return NULL;
    cl_uint index = clu_device_of_type(session, device_type);
    cl_device_id device = index < session->devices.count ? session->devices.ids[index] : NULL;
    clu_drop_session(session);
    return device;
}

/* Writes the queue for a type of device, or NULL. `session` may be NULL. */
static cl_int clu_session_queue(clu_session *session, cl_device_type type,
                                cl_command_queue *queue) {
    *queue = NULL;
    if (!session) return clu_not_initialized();
    cl_uint index = clu_device_of_type(session, type);
    if (index == session->devices.count)
        return clu_fail(CL_INVALID_DEVICE, "the default context has no device of this type");
    cl_int status = CL_SUCCESS;
    clu_lock(&clu_setup_lock);
    if (!session->queues[index]) {
        clu_queue made = {NULL, NULL, NULL, 0, 0};
        made.handle = clCreateCommandQueue(session->context, session->devices.ids[index],
                                           session->queue_properties, &status);
        clu_lock(&clu_table_lock);
        if (status == CL_SUCCESS) session->queues[index] = made.handle;
        clu_unlock(&clu_table_lock);
        /* So that the caller's own commands are finished at exit too. */
        if (status == CL_SUCCESS) clu_meet_queue(&made);
    }
    *queue = session->queues[index];
    clu_unlock(&clu_setup_lock);
    return clu_check(status, "clCreateCommandQueue");
}

cl_command_queue CLU_API_CALL cluGetCommandQueue(cl_device_type device_type, cl_int *errcode_ret) {
    clu_session *session = clu_hold_session();
    cl_command_queue queue;
    clu_report(errcode_ret, clu_session_queue(session, device_type, &queue));
    clu_drop_session(session);
    return queue;
}
