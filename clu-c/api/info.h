/* ---- Platforms, devices, image formats and the names of constants ---- */

#define CLU_UTIL_MAX_STRING_LENGTH 256
#define CLU_UTIL_PLATFORM_EXTENSION_ARRAY_SIZE (CLU_UTIL_MAX_STRING_LENGTH * 128)

/** The answers of clGetPlatformInfo. A text that is too long is cut. */
typedef struct {
    char profile[CLU_UTIL_MAX_STRING_LENGTH];
    char version[CLU_UTIL_MAX_STRING_LENGTH];
    char name[CLU_UTIL_MAX_STRING_LENGTH];
    char vendor[CLU_UTIL_MAX_STRING_LENGTH];
    char extensions[CLU_UTIL_PLATFORM_EXTENSION_ARRAY_SIZE];
} clu_platform_info;

/** The answers of clGetDeviceInfo. A text that is too long is cut; what the driver does not tell
 *  is zero. */
typedef struct {
    cl_device_type devType;
    cl_uint vendor_id, max_compute_units, max_work_item_dims;
    size_t max_work_items_per_dimension[3], max_wg_size;

    cl_uint device_preferred_vector_width_char, device_preferred_vector_width_short,
        device_preferred_vector_width_int, device_preferred_vector_width_long,
        device_preferred_vector_width_float, device_preferred_vector_width_half;
    cl_uint device_native_vector_width_char, device_native_vector_width_short,
        device_native_vector_width_int, device_native_vector_width_long,
        device_native_vector_width_float, device_native_vector_width_half;

    cl_uint max_clock_frequency, address_bits;
    cl_ulong max_mem_alloc_size;

    cl_bool image_support;
    cl_uint max_read_image_args, max_write_image_args;
    size_t image2d_max_width, image2d_max_height;
    size_t image3d_max_width, image3d_max_height, image3d_max_depth;
    cl_uint max_samplers;

    size_t max_parameter_size;
    cl_uint mem_base_addr_align, min_data_type_align_size;
    cl_device_fp_config single_fp_config;
    cl_device_mem_cache_type global_mem_cache_type;
    cl_uint global_mem_cacheline_size;
    cl_ulong global_mem_cache_size, global_mem_size, constant_buffer_size;
    cl_uint max_constant_args;
    cl_device_local_mem_type local_mem_type;
    cl_ulong local_mem_size;
    cl_bool error_correction_support, unified_memory;

    size_t profiling_timer_resolution;
    cl_bool endian_little, device_available, compiler_available;
    cl_device_exec_capabilities device_capabilities;
    cl_command_queue_properties queue_properties;
    cl_platform_id platform_id;

    char device_name[CLU_UTIL_MAX_STRING_LENGTH], device_vendor[CLU_UTIL_MAX_STRING_LENGTH],
        driver_version[CLU_UTIL_MAX_STRING_LENGTH], device_profile[CLU_UTIL_MAX_STRING_LENGTH],
        device_version[CLU_UTIL_MAX_STRING_LENGTH], opencl_c_version[CLU_UTIL_MAX_STRING_LENGTH];
    char extensions[CLU_UTIL_PLATFORM_EXTENSION_ARRAY_SIZE];
} clu_device_info;

/** An image format and what it can be used for. */
typedef struct {
    cl_image_format pixelFormat;
    /** Each flag with which an image of this format can be made. */
    cl_mem_flags supportedFlags;
    cl_bool supports2D, supports3D;
} clu_image_format;

/** Describes a platform; NULL means the default context's. Any other needs no cluInitialize(). */
CLU_API_ENTRY clu_platform_info CLU_API_CALL cluGetPlatformInfo(cl_platform_id id,
                                                                cl_int *errcode_ret);

/** Describes a device. Needs no cluInitialize(). */
CLU_API_ENTRY clu_device_info CLU_API_CALL cluGetDeviceInfo(cl_device_id id, cl_int *errcode_ret);

/** The default context's image formats, lent until cluRelease(). Their number is written to
 *  `array_size`. */
CLU_API_ENTRY const clu_image_format *CLU_API_CALL cluGetSupportedImageFormats(cl_uint *array_size,
                                                                               cl_int *errcode_ret);

/** The name of a status, such as "CL_INVALID_VALUE", or "Unknown CL error". */
CLU_API_ENTRY const char *CLU_API_CALL cluPrintError(cl_int error);

/** The name of a channel type, such as "CL_UNORM_INT8", or "Unknown". */
CLU_API_ENTRY const char *CLU_API_CALL cluPrintChannelType(cl_channel_type in_channelType);

/** The name of a channel order, such as "CL_RGBA", or "Unknown". */
CLU_API_ENTRY const char *CLU_API_CALL cluPrintChannelOrder(cl_channel_order in_channelOrder);
