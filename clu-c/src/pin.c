/* ---- Keeping the library that holds the runtime loaded ----
 *
 * A driver calls a callback on any thread and at any later time, and cannot be told not to. Nor can
 * a callback unload the code that it runs in. So a library that has given one out stays for good.
 */

static const char clu_in_this_library = 0;

#ifdef _WIN32

static void clu_pin_library(void) {
    HMODULE own = NULL;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                       (LPCWSTR)(const void *)&clu_in_this_library, &own);
}

#else

#include <dlfcn.h>

/* Older systems keep these in libdl. A process without it unloads nothing, so need not link it. */
#if defined(__GLIBC__) && !defined(CLU_LOAD_OPENCL)
#pragma weak dlopen
#pragma weak dlsym
#endif

/* Dl_info. It and dladdr() are declared only under macros that come too late in a unity build. */
typedef struct {
    const char *file;
    void *base;
    const char *symbol;
    void *address;
} clu_address_info;

static void clu_pin_library(void) {
    /* Volatile, or compilers warn where it is not weak that it is never NULL. */
    void *(*volatile linked)(const char *, int) = dlopen;
    void *(*load)(const char *, int) = linked;
    if (!load) return;
    void *process = load(NULL, RTLD_LAZY);
    void *address = process ? dlsym(process, "dladdr") : NULL;
    int (*describe)(const void *, clu_address_info *) = NULL;
    memcpy((void *)&describe, (const void *)&address, sizeof describe);
    clu_address_info own;
    if (describe && describe(&clu_in_this_library, &own))
        (void)load(own.file, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}

#endif
