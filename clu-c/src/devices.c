/* ---- Choosing devices ---- */

typedef struct {
    cl_device_id *ids;
    cl_uint count;
} clu_devices;

#define CLU_NO_DEVICES \
    { NULL, 0 }
#define CLU_PLATFORM_NOT_FOUND (-1001)

/* Takes over the answer of a query for devices. */
static clu_devices clu_devices_from(clu_text *answer) {
    clu_devices devices = {(cl_device_id *)(void *)answer->bytes,
                           (cl_uint)(answer->size / sizeof(cl_device_id))};
    return devices;
}

static cl_int clu_context_devices(cl_context context, clu_devices *devices) {
    clu_text answer = CLU_EMPTY_TEXT;
    cl_int status;
    CLU_QUERY_BYTES(status, &answer, clGetContextInfo, context, CL_CONTEXT_DEVICES);
    *devices = clu_devices_from(&answer);
    if (status == CL_SUCCESS && !devices->count) status = CL_INVALID_CONTEXT;
    return clu_check(status, "clGetContextInfo");
}

/* The place of a device in a list, or the list's length. */
static cl_uint clu_device_index(const clu_devices *devices, cl_device_id device) {
    cl_uint index = 0;
    while (index < devices->count && devices->ids[index] != device) index++;
    return index;
}

static void clu_append_platform_devices(clu_text *ids, cl_platform_id platform) {
    cl_uint count = 0;
    if (clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, NULL, &count) != CL_SUCCESS) return;
    cl_device_id *room = (cl_device_id *)(void *)clu_text_reserve(ids, count * sizeof *room);
    if (room && clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, count, room, NULL) == CL_SUCCESS)
        clu_text_commit(ids, count * sizeof *room);
}

/* Every device of every platform, in the order that `clu devices` numbers them. */
static cl_int clu_all_devices(clu_devices *devices) {
    cl_uint count = 0;
    cl_int status = clGetPlatformIDs(0, NULL, &count);
    if (status == CLU_PLATFORM_NOT_FOUND || (status == CL_SUCCESS && !count))
        return clu_fail(CLU_PLATFORM_NOT_FOUND,
                        "no OpenCL platform is installed; " CLU_INSTALL_ADVICE);
    if (status != CL_SUCCESS) return clu_check(status, "clGetPlatformIDs");
    cl_platform_id *platforms = (cl_platform_id *)calloc(count, sizeof *platforms);
    if (!platforms) return clu_out_of_memory();
    clu_text ids = CLU_EMPTY_TEXT;
    status = clu_check(clGetPlatformIDs(count, platforms, NULL), "clGetPlatformIDs");
    for (cl_uint i = 0; i < count && status == CL_SUCCESS; i++)
        clu_append_platform_devices(&ids, platforms[i]);
    free(platforms);
    *devices = clu_devices_from(&ids);
    return ids.failed ? clu_out_of_memory() : status;
}

static int clu_device_says(cl_device_id device, cl_device_info query) {
    cl_bool answer = CL_FALSE;
    clGetDeviceInfo(device, query, sizeof answer, &answer, NULL);
    return answer != CL_FALSE;
}

static int clu_is_usable(cl_device_id device) {
    clu_text version = CLU_EMPTY_TEXT;
    clu_append_device_text(&version, device, CL_DEVICE_VERSION);
    int is_old =
        clu_after(clu_str(&version), "OpenCL 1.0") || clu_after(clu_str(&version), "OpenCL 1.1");
    clu_text_free(&version);
    return !is_old && clu_device_says(device, CL_DEVICE_AVAILABLE) &&
           clu_device_says(device, CL_DEVICE_COMPILER_AVAILABLE);
}

/* Higher is better. A device that claims several types is a simulator. */
static int clu_device_rank(cl_device_id device) {
    switch (clu_type_of(device) & ~(cl_device_type)CL_DEVICE_TYPE_DEFAULT) {
    case CL_DEVICE_TYPE_GPU: return clu_device_says(device, CL_DEVICE_HOST_UNIFIED_MEMORY) ? 3 : 4;
    case CL_DEVICE_TYPE_ACCELERATOR: return 2;
    case CL_DEVICE_TYPE_CPU: return 1;
    default: return 0;
    }
}

/* The platform that context properties name, or NULL. */
static cl_platform_id clu_named_platform(const cl_context_properties *properties) {
    for (; properties && properties[0]; properties += 2)
        if (properties[0] == CL_CONTEXT_PLATFORM) return (cl_platform_id)properties[1];
    return NULL;
}

static int clu_is_of_vendor(cl_device_id device, const char *vendor) {
    return !vendor || clu_platform_mentions(device, CL_PLATFORM_VENDOR, vendor);
}

static int clu_fits_request(cl_device_id device, const clu_initialize_params *request) {
    cl_device_type types = request->preferred_device_type & ~(cl_device_type)CL_DEVICE_TYPE_DEFAULT;
    cl_platform_id platform = clu_named_platform(request->default_context_props);
    return (!types || (clu_type_of(device) & types)) &&
           (!platform || clu_platform_of(device) == platform) &&
           clu_is_of_vendor(device, request->vendor_name);
}

/* How well device number `index` answers to CLU_DEVICE: 0 is not at all, and a device's own name
 * counts for more than its platform's. */
static int clu_selector_score(const clu_devices *all, cl_uint index, const char *selector) {
    static const clu_constant types[] = {{CL_DEVICE_TYPE_GPU, "gpu"},
                                         {CL_DEVICE_TYPE_CPU, "cpu"},
                                         {CL_DEVICE_TYPE_ACCELERATOR, "accelerator"}};
    cl_device_id device = all->ids[index];
    for (size_t i = 0; i < CLU_COUNT(types); i++)
        if (strlen(selector) == strlen(types[i].name) &&
            clu_contains_any_case(selector, types[i].name))
            return (clu_type_of(device) & (cl_device_type)types[i].value) != 0;

    unsigned long number;
    const char *rest = clu_read_number(selector, &number);
    /* A larger number, such as 4090, is part of a name. */
    if (rest && !*rest && number < 100) return number == index;

    clu_text name = CLU_EMPTY_TEXT;
    clu_append_device_text(&name, device, CL_DEVICE_NAME);
    int is_named = clu_contains_any_case(clu_str(&name), selector);
    clu_text_free(&name);
    return is_named ? 2 : clu_platform_mentions(device, CL_PLATFORM_NAME, selector);
}

/* The best device that both the program and the selector accept, or NULL. */
static cl_device_id clu_best_device(const clu_devices *all, const clu_initialize_params *request,
                                    const char *selector) {
    cl_device_id best = NULL;
    int best_score = 0;
    for (cl_uint i = 0; i < all->count; i++) {
        int match = *selector ? clu_selector_score(all, i, selector) : 1;
        if (!match || !clu_fits_request(all->ids[i], request)) continue;
        int score = match * 100 + clu_is_usable(all->ids[i]) * 10 + clu_device_rank(all->ids[i]);
        if (score > best_score) {
            best = all->ids[i];
            best_score = score;
        }
    }
    return best;
}

static cl_int clu_no_device_fits(const clu_devices *all, const clu_initialize_params *request,
                                 const char *selector) {
    clu_text list = CLU_EMPTY_TEXT;
    int has_vendor = !request->vendor_name, has_request = 0;
    clu_append(&list, all->count ? "the devices are:" : "the installed platforms offer none");
    for (cl_uint i = 0; i < all->count; i++) {
        has_vendor |= clu_is_of_vendor(all->ids[i], request->vendor_name);
        has_request |= clu_fits_request(all->ids[i], request);
        clu_append_format(&list, "\n  %u: ", (unsigned)i);
        clu_append_device_text(&list, all->ids[i], CL_DEVICE_NAME);
        clu_append(&list, ", from ");
        clu_append_platform_text(&list, clu_platform_of(all->ids[i]), CL_PLATFORM_VENDOR);
    }
    cl_int status = has_vendor ? CL_DEVICE_NOT_FOUND : CL_INVALID_PLATFORM;
    if (!has_vendor)
        clu_fail(status, "no platform has the vendor `%s`; %s", request->vendor_name,
                 clu_str(&list));
    else if (has_request)
        clu_fail(status, "CLU_DEVICE=%s names no device that this program accepts; %s", selector,
                 clu_str(&list));
    else
        clu_fail(status, "no device is of the requested type; %s", clu_str(&list));
    clu_text_free(&list);
    return status;
}

/* Makes a device of the list its first, and keeps the order of the others. */
static void clu_move_to_front(clu_devices *devices, cl_device_id device) {
    memmove(devices->ids + 1, devices->ids, clu_device_index(devices, device) * sizeof device);
    devices->ids[0] = device;
}

/* The devices of a new default context, the default one first. Its platform's other usable devices
 * join it unless one device was asked for, so that CLU_CPU_Q and CLU_GPU_Q can share buffers. */
static cl_int clu_choose_devices(const clu_initialize_params *request, clu_devices *devices) {
    cl_int status = clu_all_devices(devices);
    if (status != CL_SUCCESS) return status;
    clu_text selector = CLU_EMPTY_TEXT;
    const char *variable = clu_variable("CLU_DEVICE");
    clu_append_trimmed(&selector, variable ? variable : "");
    int is_alone = selector.size || request->preferred_device_type == CL_DEVICE_TYPE_DEFAULT;
    cl_device_id best = clu_best_device(devices, request, clu_str(&selector));
    if (!best) status = clu_no_device_fits(devices, request, clu_str(&selector));
    clu_text_free(&selector);
    if (!best) return status;

    clu_move_to_front(devices, best);
    cl_uint kept = 1;
    for (cl_uint i = 1; i < devices->count && !is_alone; i++)
        if (clu_platform_of(devices->ids[i]) == clu_platform_of(best) &&
            clu_fits_request(devices->ids[i], request) && clu_is_usable(devices->ids[i]))
            devices->ids[kept++] = devices->ids[i];
    devices->count = kept;
    return CL_SUCCESS;
}
