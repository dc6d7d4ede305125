/* ---- A runtime that is private to one library ----
 *
 * Compile clu.c and every file that includes clu.h with -DCLU_PRIVATE=NAME, where NAME is the
 * library's own. The functions are then linked under names that hold NAME, and are not exported.
 */
#ifdef CLU_PRIVATE
#define CLU_PRIVATE_PASTE(library, name) own_##library##_##name
#define CLU_PRIVATE_EXPAND(library, name) CLU_PRIVATE_PASTE(library, name)
#define CLU_PRIVATE_NAME(name) CLU_PRIVATE_EXPAND(CLU_PRIVATE, name)
/* derived: private names of the runtime */
#ifdef CLU_LOAD_OPENCL
#ifdef __OPENCL_CL_H
#error "with CLU_PRIVATE and CLU_LOAD_OPENCL, include clu's headers before OpenCL's"
#endif
/* derived: private names of OpenCL */
#endif
#else
#define CLU_PRIVATE_NAME(name) name
#endif

#if defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__)
#define CLU_HIDDEN __attribute__((__visibility__("hidden")))
#else
#define CLU_HIDDEN
#endif
