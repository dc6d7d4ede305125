/* Linked into every sanitized test program: what the sanitizers must forgive the drivers. */

#ifdef __cplusplus
extern "C" {
#endif

/* Leaks are sought in the runtime, not in drivers. */
const char *__lsan_default_suppressions(void) {
    return "leak:libOpenCL\nleak:pocl\nleak:LLVM\nleak:clang\nleak:oclgrind\nleak:intelocl\n"
           "leak:libtbb\nleak:hwloc\nleak:libnvidia\nleak:libcuda\nleak:libRusticl\n";
}

/* Drivers are not instrumented, so how they synchronise cannot be seen. */
const char *__tsan_default_options(void) {
    return "ignore_noninstrumented_modules=1:detect_deadlocks=0";
}

/* NVIDIA's driver maps memory in the shadow gap, LLVM in a driver replaces the signal stack, and
 * Oclgrind deletes images as another type. GCC 12's leak check crashes on a driver's thread-local
 * block that happens to lie 16 bytes into a page, unless it leaves `__tls_get_addr` alone. */
const char *__asan_default_options(void) {
    return "protect_shadow_gap=0:use_sigaltstack=0:new_delete_type_mismatch=0:"
           "intercept_tls_get_addr=0";
}

#ifdef __cplusplus
}
#endif
