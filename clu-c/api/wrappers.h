/* ---- What generated types and wrappers are written with ---- */

#if defined(__cplusplus)
#define CLU_STATIC_ASSERT(condition, name, message) static_assert(condition, message)
#elif defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L
#define CLU_STATIC_ASSERT(condition, name, message) _Static_assert(condition, message)
#else
#define CLU_STATIC_ASSERT(condition, name, message) extern char name[(condition) ? 1 : -1]
#endif

#define CLU_ASSERT_SIZE(type, size)                                          \
    CLU_STATIC_ASSERT(sizeof(type) == (size), clu_type_has_the_devices_size, \
                      #type " has " #size " bytes on the device")
#define CLU_ASSERT_OFFSET(type, field, offset)                                                \
    CLU_STATIC_ASSERT(offsetof(type, field) == (offset), clu_field_has_the_devices_offset, \
                      #type "." #field " lies at offset " #offset " on the device")

/* Mirrors spell out their padding, so their layout holds without alignment. MSVC gets none, as in
 * Khronos' vector types, because it can neither pack aligned types nor always pass them. */
#if (defined(__GNUC__) || defined(__clang__)) && !defined(_MSC_VER)
#define CLU_ALIGNED(bytes) __attribute__((__aligned__(bytes)))
#else
#define CLU_ALIGNED(bytes)
#endif

/* In its MSVC mode clang aligns Khronos' vector types all the same, and then cannot pack them. */
#if defined(_MSC_VER) && defined(__clang__)
#define CLU_PACKED_VECTOR(member, bytes) bytes
#else
#define CLU_PACKED_VECTOR(member, bytes) member
#endif

#if defined(__GNUC__) || defined(__clang__)
#define CLU_ANONYMOUS __extension__
#else
#define CLU_ANONYMOUS
#endif

/* A flexible last member has length 0, since `[]` would keep its struct out of other structs. */
#if defined(_MSC_VER) && !defined(__clang__)
#define CLU_FLEXIBLE __pragma(warning(suppress : 4200))
#else
#define CLU_FLEXIBLE CLU_ANONYMOUS
#endif

/* Warns where the host uses a constant that a kernel may see otherwise. */
#if defined(__GNUC__) || defined(__clang__)
#define CLU_UNCERTAIN(reason) __attribute__((__deprecated__(reason)))
#elif defined(__cplusplus)
#define CLU_UNCERTAIN(reason) [[deprecated(reason)]]
#else
#define CLU_UNCERTAIN(reason)
#endif

#if defined(_MSC_VER) && !defined(__clang__)
#define CLU_BEGIN_PACKED __pragma(pack(push, 1))
#define CLU_END_PACKED __pragma(pack(pop))
#elif defined(__GNUC__) && __GNUC__ >= 8 && !defined(__clang__)
#define CLU_BEGIN_PACKED                                                                       \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wpacked-not-aligned\"") \
    _Pragma("pack(push, 1)")
#define CLU_END_PACKED _Pragma("pack(pop)") _Pragma("GCC diagnostic pop")
#else
#define CLU_BEGIN_PACKED _Pragma("pack(push, 1)")
#define CLU_END_PACKED _Pragma("pack(pop)")
#endif

/** Releases the kernel of a generated struct, if it has one, and clears both members. */
static CLU_INLINE cl_int cluReleaseInstance(cl_kernel *kernel, cl_program *program) {
    cl_int status = *kernel ? clReleaseKernel(*kernel) : CL_SUCCESS;
    *kernel = NULL;
    *program = NULL;
    return status;
}

/** The same for a file with choices. Its instances hold their program, which tells a launch the
 *  choices once the runtime has dropped it: Intel's driver lets no kernel ask. */
static CLU_INLINE cl_int cluReleaseHoldingInstance(cl_kernel *kernel, cl_program *program) {
    cl_program held = *kernel ? *program : NULL;
    cl_int status = cluReleaseInstance(kernel, program);
    return held && status == CL_SUCCESS ? clReleaseProgram(held) : status;
}
