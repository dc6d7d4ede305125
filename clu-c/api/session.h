/* ---- The default context and its queues ---- */

/** What cluInitialize() sets up. A member left zero takes its default. */
typedef struct {
    /** Part of the platform vendor's name, in any letter case. */
    const char *vendor_name;
    /** A context to use, retained until cluRelease(). Vendor, context properties and CLU_DEVICE
     *  are then ignored. */
    cl_context existing_context;
    /** Options for each build in the default context that names none of its own. */
    const char *compile_options;
    /** The properties of the queues that cluGetCommandQueue() makes. */
    cl_command_queue_properties default_queue_props;
    /** Pairs for clCreateContext, ended by 0. */
    cl_context_properties *default_context_props;
    /** The context holds only devices of this type. */
    cl_device_type preferred_device_type;
} clu_initialize_params;

#define CLU_CONTEXT cluGetContext()
#define CLU_DEFAULT_Q cluGetCommandQueue(CL_DEVICE_TYPE_DEFAULT, NULL)
#define CLU_CPU_Q cluGetCommandQueue(CL_DEVICE_TYPE_CPU, NULL)
#define CLU_GPU_Q cluGetCommandQueue(CL_DEVICE_TYPE_GPU, NULL)
#define CLU_ACCELERATOR_Q cluGetCommandQueue(CL_DEVICE_TYPE_ACCELERATOR, NULL)

/** Sets up the default context, on the device that the environment variable CLU_DEVICE names or
 *  else on the platform of the best one. `params` may be NULL. Gives CL_INVALID_PLATFORM for an
 *  unknown vendor, CL_DEVICE_NOT_FOUND if no device fits, and CL_INVALID_OPERATION if called again
 *  before cluRelease(). */
CLU_API_ENTRY cl_int CLU_API_CALL cluInitialize(clu_initialize_params *params);

/** Whether the default context is set up. */
CLU_API_ENTRY cl_bool CLU_API_CALL cluIsInitialized(void);

/** Waits for the default context's queues, then releases them, its generated programs and the
 *  context. cluInitialize() may follow. */
CLU_API_ENTRY void CLU_API_CALL cluRelease(void);

/** The default context's platform; NULL before cluInitialize(). */
CLU_API_ENTRY cl_platform_id CLU_API_CALL cluGetPlatform(void);

/** The default context's first device of a type, or NULL if it has none. CL_DEVICE_TYPE_DEFAULT
 *  gives the device of CLU_DEFAULT_Q. */
CLU_API_ENTRY cl_device_id CLU_API_CALL cluGetDevice(cl_device_type device_type);

/** The default context, lent until cluRelease(); NULL before cluInitialize(). */
CLU_API_ENTRY cl_context CLU_API_CALL cluGetContext(void);

/** The queue of cluGetDevice(device_type), made on first use and lent until cluRelease(). Gives
 *  NULL and CL_INVALID_DEVICE if there is no such device. */
CLU_API_ENTRY cl_command_queue CLU_API_CALL cluGetCommandQueue(cl_device_type device_type,
                                                               cl_int *errcode_ret);

/** As clCreateBuffer(), but a NULL `context` is the default one, a `size` of 0 gives NULL and no
 *  error, and a refusal names the device's limit. */
CLU_API_ENTRY cl_mem CLU_API_CALL cluCreateBuffer(cl_context context, cl_mem_flags flags,
                                                  size_t size, void *host_ptr, cl_int *errcode_ret);

/** A sub-buffer of `size` bytes, which the caller releases; NULL if `size` is 0. `buffer` may be a
 *  sub-buffer too. Devices want the start aligned to their CL_DEVICE_MEM_BASE_ADDR_ALIGN. */
CLU_API_ENTRY cl_mem CLU_API_CALL cluCreateSlice(cl_mem buffer, size_t offset, size_t size,
                                                 cl_int *errcode_ret);

/** Makes a buffer in the default context over host memory that devices can use without a copy.
 *  `size` is rounded up to whole pages, at least one. The memory is freed with the buffer, and its
 *  address is written to `out_host_ptr` unless that is NULL. */
CLU_API_ENTRY cl_mem CLU_API_CALL cluCreateAlignedBuffer(cl_mem_flags flags, size_t size,
                                                         void **out_host_ptr, cl_int *errcode_ret);

/** Why the latest failed call of this thread failed; empty if none has. The text lasts until the
 *  thread's next failure. */
CLU_API_ENTRY const char *CLU_API_CALL cluGetLastError(void);
