/* ---- Precompiled programs (.clubin files) and the cache ---- */

/** Where a built program came from. */
typedef enum { CLU_ORIGIN_SOURCE, CLU_ORIGIN_CACHE, CLU_ORIGIN_CLUBIN } clu_origin;

/** Why a .clubin file was not used. Later releases may add causes. */
typedef enum {
    CLU_FALLBACK_NONE,       /**< It was used, or none was offered. */
    CLU_FALLBACK_UNREADABLE, /**< The file is missing or cannot be read. */
    CLU_FALLBACK_FOREIGN,    /**< It is not a .clubin file. */
    CLU_FALLBACK_DAMAGED,    /**< It is empty, truncated or altered. */
    CLU_FALLBACK_VERSION,    /**< It has a format version that this release does not read. */
    CLU_FALLBACK_SOURCE,     /**< It was compiled from another source or for other interfaces. */
    CLU_FALLBACK_OPTIONS,    /**< It was compiled with other driver options. */
    CLU_FALLBACK_DEVICE,     /**< It has no binary for this device and driver version. */
    CLU_FALLBACK_REFUSED     /**< The driver refused its binary. */
} clu_fallback;

/** How a generated program came to be built. The texts live as long as the program. */
typedef struct {
    clu_origin origin;
    clu_fallback fallback;
    /** The fallback in words, or "". */
    const char *fallback_reason;
    /** Why a build from source was not saved, or what was wrong with its cache entry; else "". */
    const char *cache_note;
} clu_origin_info;

/** As cluGetProgram(), but takes the program from the .clubin file at `path`. If the file does not
 *  fit, the program comes from the cache or from source, and cluGetProgramOrigin() tells why. Call
 *  it before the first use: a program that is already built stays as it is.
 *
 *  The file holds machine code that will be run. Its checksums find damage, not forgery. */
CLU_API_ENTRY cl_program CLU_API_CALL cluLoadClubinFile(const clu_program_info *info,
                                                        cl_context context, const char *options,
                                                        const char *path, cl_int *errcode_ret);

/** As cluLoadClubinFile(), from `size` bytes that are not needed after the call. */
CLU_API_ENTRY cl_program CLU_API_CALL cluLoadClubinBytes(const clu_program_info *info,
                                                         cl_context context, const char *options,
                                                         const void *bytes, size_t size,
                                                         cl_int *errcode_ret);

/** Tells where a generated program came from. It lives as long as the program. Any other program
 *  gives NULL and CL_INVALID_PROGRAM. */
CLU_API_ENTRY const clu_origin_info *CLU_API_CALL cluGetProgramOrigin(cl_program program,
                                                                      cl_int *errcode_ret);

/** Reads the kernels' metadata from a .clubin file, without its binaries and without a device. The
 *  result has no source, and its options are all that the driver was given; cluFindKernelInfo()
 *  searches it. A file that cannot be read gives NULL and CL_INVALID_BINARY. */
CLU_API_ENTRY const clu_program_info *CLU_API_CALL cluReadClubinInfo(const char *path,
                                                                     cl_int *errcode_ret);

/** Frees what cluReadClubinInfo() gave, which may be NULL. */
CLU_API_ENTRY void CLU_API_CALL cluReleaseClubinInfo(const clu_program_info *info);
