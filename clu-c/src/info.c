/* ---- Asking the driver ---- */

/* Adds the answer of a clGet...Info call, whose first arguments follow `call`, and sets `status`.
 * A driver's string has a NUL at its end, which CLU_QUERY_TEXT leaves out. */
#define CLU_QUERY_BYTES(status, text, call, ...)                                                   \
    do {                                                                                           \
        size_t clu_size = 0;                                                                       \
        (status) = call(__VA_ARGS__, 0, NULL, &clu_size);                                          \
        if ((status) != CL_SUCCESS || !clu_size) break;                                            \
        char *clu_room = clu_text_reserve(text, clu_size);                                         \
        (status) = clu_room ? call(__VA_ARGS__, clu_size, clu_room, NULL) : CL_OUT_OF_HOST_MEMORY; \
        if (clu_room) clu_text_commit(text, (status) == CL_SUCCESS ? clu_size : 0);                \
    } while (0)

#define CLU_QUERY_TEXT(status, text, call, ...)           \
    do {                                                  \
        CLU_QUERY_BYTES(status, text, call, __VA_ARGS__); \
        (text)->size = strlen(clu_str(text));             \
    } while (0)

static cl_int clu_append_platform_text(clu_text *text, cl_platform_id platform,
                                       cl_platform_info query) {
    cl_int status;
    CLU_QUERY_TEXT(status, text, clGetPlatformInfo, platform, query);
    return status;
}

static cl_int clu_append_device_text(clu_text *text, cl_device_id device, cl_device_info query) {
    cl_int status;
    CLU_QUERY_TEXT(status, text, clGetDeviceInfo, device, query);
    return status;
}

static cl_platform_id clu_platform_of(cl_device_id device) {
    cl_platform_id platform = NULL;
    clGetDeviceInfo(device, CL_DEVICE_PLATFORM, sizeof platform, &platform, NULL);
    return platform;
}

static cl_device_type clu_type_of(cl_device_id device) {
    cl_device_type type = 0;
    clGetDeviceInfo(device, CL_DEVICE_TYPE, sizeof type, &type, NULL);
    return type;
}

/* Whether a text of the device's platform holds `part`, in any letter case. */
static int clu_platform_mentions(cl_device_id device, cl_platform_info query, const char *part) {
    clu_text text = CLU_EMPTY_TEXT;
    clu_append_platform_text(&text, clu_platform_of(device), query);
    int found = clu_contains_any_case(clu_str(&text), part);
    clu_text_free(&text);
    return found;
}

/* A member of clu_platform_info or clu_device_info, and the query that fills it. */
typedef struct {
    cl_uint query;
    size_t offset, size;
} clu_field;

#define CLU_FIELD(type, query, member) \
    { query, offsetof(type, member), sizeof(((type *)0)->member) }
#define CLU_PLATFORM_FIELD(query, member) CLU_FIELD(clu_platform_info, CL_PLATFORM_##query, member)
#define CLU_DEVICE_FIELD(query, member) CLU_FIELD(clu_device_info, CL_DEVICE_##query, member)

static const clu_field clu_platform_fields[] = {
    CLU_PLATFORM_FIELD(PROFILE, profile),
    CLU_PLATFORM_FIELD(VERSION, version),
    CLU_PLATFORM_FIELD(NAME, name),
    CLU_PLATFORM_FIELD(VENDOR, vendor),
    CLU_PLATFORM_FIELD(EXTENSIONS, extensions),
};

static const clu_field clu_device_fields[] = {
    CLU_DEVICE_FIELD(TYPE, devType),
    CLU_DEVICE_FIELD(VENDOR_ID, vendor_id),
    CLU_DEVICE_FIELD(MAX_COMPUTE_UNITS, max_compute_units),
    CLU_DEVICE_FIELD(MAX_WORK_ITEM_DIMENSIONS, max_work_item_dims),
    CLU_DEVICE_FIELD(MAX_WORK_ITEM_SIZES, max_work_items_per_dimension),
    CLU_DEVICE_FIELD(MAX_WORK_GROUP_SIZE, max_wg_size),
    CLU_DEVICE_FIELD(PREFERRED_VECTOR_WIDTH_CHAR, device_preferred_vector_width_char),
    CLU_DEVICE_FIELD(PREFERRED_VECTOR_WIDTH_SHORT, device_preferred_vector_width_short),
    CLU_DEVICE_FIELD(PREFERRED_VECTOR_WIDTH_INT, device_preferred_vector_width_int),
    CLU_DEVICE_FIELD(PREFERRED_VECTOR_WIDTH_LONG, device_preferred_vector_width_long),
    CLU_DEVICE_FIELD(PREFERRED_VECTOR_WIDTH_FLOAT, device_preferred_vector_width_float),
    CLU_DEVICE_FIELD(PREFERRED_VECTOR_WIDTH_HALF, device_preferred_vector_width_half),
    CLU_DEVICE_FIELD(NATIVE_VECTOR_WIDTH_CHAR, device_native_vector_width_char),
    CLU_DEVICE_FIELD(NATIVE_VECTOR_WIDTH_SHORT, device_native_vector_width_short),
    CLU_DEVICE_FIELD(NATIVE_VECTOR_WIDTH_INT, device_native_vector_width_int),
    CLU_DEVICE_FIELD(NATIVE_VECTOR_WIDTH_LONG, device_native_vector_width_long),
    CLU_DEVICE_FIELD(NATIVE_VECTOR_WIDTH_FLOAT, device_native_vector_width_float),
    CLU_DEVICE_FIELD(NATIVE_VECTOR_WIDTH_HALF, device_native_vector_width_half),
    CLU_DEVICE_FIELD(MAX_CLOCK_FREQUENCY, max_clock_frequency),
    CLU_DEVICE_FIELD(ADDRESS_BITS, address_bits),
    CLU_DEVICE_FIELD(MAX_MEM_ALLOC_SIZE, max_mem_alloc_size),
    CLU_DEVICE_FIELD(IMAGE_SUPPORT, image_support),
    CLU_DEVICE_FIELD(MAX_READ_IMAGE_ARGS, max_read_image_args),
    CLU_DEVICE_FIELD(MAX_WRITE_IMAGE_ARGS, max_write_image_args),
    CLU_DEVICE_FIELD(IMAGE2D_MAX_WIDTH, image2d_max_width),
    CLU_DEVICE_FIELD(IMAGE2D_MAX_HEIGHT, image2d_max_height),
    CLU_DEVICE_FIELD(IMAGE3D_MAX_WIDTH, image3d_max_width),
    CLU_DEVICE_FIELD(IMAGE3D_MAX_HEIGHT, image3d_max_height),
    CLU_DEVICE_FIELD(IMAGE3D_MAX_DEPTH, image3d_max_depth),
    CLU_DEVICE_FIELD(MAX_SAMPLERS, max_samplers),
    CLU_DEVICE_FIELD(MAX_PARAMETER_SIZE, max_parameter_size),
    CLU_DEVICE_FIELD(MEM_BASE_ADDR_ALIGN, mem_base_addr_align),
    CLU_DEVICE_FIELD(MIN_DATA_TYPE_ALIGN_SIZE, min_data_type_align_size),
    CLU_DEVICE_FIELD(SINGLE_FP_CONFIG, single_fp_config),
    CLU_DEVICE_FIELD(GLOBAL_MEM_CACHE_TYPE, global_mem_cache_type),
    CLU_DEVICE_FIELD(GLOBAL_MEM_CACHELINE_SIZE, global_mem_cacheline_size),
    CLU_DEVICE_FIELD(GLOBAL_MEM_CACHE_SIZE, global_mem_cache_size),
    CLU_DEVICE_FIELD(GLOBAL_MEM_SIZE, global_mem_size),
    CLU_DEVICE_FIELD(MAX_CONSTANT_ARGS, max_constant_args),
    CLU_DEVICE_FIELD(LOCAL_MEM_TYPE, local_mem_type),
    CLU_DEVICE_FIELD(LOCAL_MEM_SIZE, local_mem_size),
    CLU_DEVICE_FIELD(ERROR_CORRECTION_SUPPORT, error_correction_support),
    CLU_DEVICE_FIELD(PROFILING_TIMER_RESOLUTION, profiling_timer_resolution),
    CLU_DEVICE_FIELD(ENDIAN_LITTLE, endian_little),
    CLU_DEVICE_FIELD(COMPILER_AVAILABLE, compiler_available),
    CLU_DEVICE_FIELD(QUEUE_PROPERTIES, queue_properties),
    CLU_DEVICE_FIELD(OPENCL_C_VERSION, opencl_c_version),
    CLU_DEVICE_FIELD(EXTENSIONS, extensions),
    CLU_DEVICE_FIELD(MAX_CONSTANT_BUFFER_SIZE, constant_buffer_size),
    CLU_DEVICE_FIELD(HOST_UNIFIED_MEMORY, unified_memory),
    CLU_DEVICE_FIELD(AVAILABLE, device_available),
    CLU_DEVICE_FIELD(EXECUTION_CAPABILITIES, device_capabilities),
    CLU_DEVICE_FIELD(PLATFORM, platform_id),
    CLU_DEVICE_FIELD(NAME, device_name),
    CLU_DEVICE_FIELD(VENDOR, device_vendor),
    CLU_DEVICE_FIELD(PROFILE, device_profile),
    CLU_DEVICE_FIELD(VERSION, device_version),
    CLU_FIELD(clu_device_info, CL_DRIVER_VERSION, driver_version),
};

/* Copies as much of an answer as fits into a zeroed struct, and frees it. */
static void clu_fill_field(void *info, const clu_field *field, clu_text *answer) {
    int is_text = field->size >= CLU_UTIL_MAX_STRING_LENGTH;
    size_t room = is_text ? field->size - 1 : field->size;
    memcpy((char *)info + field->offset, clu_str(answer),
           answer->size < room ? answer->size : room);
    clu_text_free(answer);
}

clu_platform_info CLU_API_CALL cluGetPlatformInfo(cl_platform_id id, cl_int *errcode_ret) {
    clu_platform_info info;
    memset(&info, 0, sizeof info);
    if (!id) id = cluGetPlatform();
    cl_int status = CL_SUCCESS;
    if (!id) status = clu_fail(CL_INVALID_PLATFORM, "no platform: name one, or call cluInitialize");
    for (size_t i = 0; i < CLU_COUNT(clu_platform_fields) && status == CL_SUCCESS; i++) {
        clu_text answer = CLU_EMPTY_TEXT;
        status = clu_check(clu_append_platform_text(&answer, id, clu_platform_fields[i].query),
                           "clGetPlatformInfo");
        clu_fill_field(&info, &clu_platform_fields[i], &answer);
    }
    clu_report(errcode_ret, status);
    return info;
}

clu_device_info CLU_API_CALL cluGetDeviceInfo(cl_device_id id, cl_int *errcode_ret) {
    clu_device_info info;
    memset(&info, 0, sizeof info);
    cl_int status = id ? CL_SUCCESS : clu_fail(CL_INVALID_DEVICE, "the device is NULL");
    for (size_t i = 0; i < CLU_COUNT(clu_device_fields) && status == CL_SUCCESS; i++) {
        const clu_field *field = &clu_device_fields[i];
        clu_text answer = CLU_EMPTY_TEXT;
        /* Wine crashes if it is asked for the size of CL_DEVICE_EXECUTION_CAPABILITIES. */
        if (field->size <= sizeof(cl_ulong))
            status =
                clGetDeviceInfo(id, field->query, field->size, (char *)&info + field->offset, NULL);
        else
            CLU_QUERY_BYTES(status, &answer, clGetDeviceInfo, id, field->query);
        /* Some of the queries are deprecated, and a driver need not know them. */
        status = status == CL_INVALID_VALUE ? CL_SUCCESS : clu_check(status, "clGetDeviceInfo");
        clu_fill_field(&info, field, &answer);
    }
    clu_report(errcode_ret, status);
    return info;
}
