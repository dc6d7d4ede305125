/* ---- OpenCL's functions, for a program that links no OpenCL library ---- */

#ifndef CLU_LOAD_OPENCL

cl_int CLU_API_CALL cluLoadOpenCL(clu_function_finder find, void *user_data) {
    (void)user_data;
    if (!find) return CL_SUCCESS;
    return clu_fail(CL_INVALID_OPERATION, "OpenCL is linked: compile clu.c with CLU_LOAD_OPENCL");
}

#else

#define CLU_NO_LIBRARY (-1001)

#ifdef _WIN32

static const char *const clu_library_names[] = {"OpenCL.dll"};

static void *clu_open_library(const char *name, clu_text *cause) {
    wchar_t wide[CLU_PATH_SIZE];
    HMODULE library = clu_widen(wide, name) ? LoadLibraryW(wide) : NULL;
    unsigned long error = GetLastError();
    if (!library && !cause->size) clu_append_format(cause, "%s: system error %lu", name, error);
    return library;
}

static clu_function CLU_CALLBACK clu_find_in_library(const char *name, void *library) {
    return (clu_function)GetProcAddress((HMODULE)library, name);
}

static void *clu_prefer_preloaded(void *library) { return library; }

#else

#if defined(__APPLE__)
static const char *const clu_library_names[] = {
    "/System/Library/Frameworks/OpenCL.framework/OpenCL"};
#elif defined(__ANDROID__)
static const char *const clu_library_names[] = {"libOpenCL.so"};
#else
static const char *const clu_library_names[] = {"libOpenCL.so.1", "libOpenCL.so"};
#endif

static void *clu_open_library(const char *name, clu_text *cause) {
    void *library = dlopen(name, RTLD_LAZY | RTLD_LOCAL);
    const char *error = library ? NULL : dlerror();
    if (error && !cause->size) clu_append(cause, error);
    return library;
}

static clu_function clu_find_in_library(const char *name, void *library) {
    void *address = dlsym(library, name);
    clu_function function;
    memcpy(&function, &address, sizeof function);
    return function;
}

/* A tool such as `oclgrind` preloads its own functions, and expects all calls to reach them. */
static void *clu_prefer_preloaded(void *library) {
    void *process = dlopen(NULL, RTLD_LAZY);
    return process && dlsym(process, "clGetPlatformIDs") ? process : library;
}

#endif

typedef struct {
    clu_function_finder find;
    void *user_data;
} clu_loader;

/* Set once, under its lock. A library is never unloaded, since a driver's threads may still run. */
static clu_loader clu_chosen_loader;
static clu_mutex clu_loader_lock = CLU_MUTEX_INITIALIZER;

/* Chooses `offer` unless a loader is chosen, and gives the chosen one. */
static clu_loader clu_choose_loader(clu_loader offer) {
    clu_lock(&clu_loader_lock);
    if (!clu_chosen_loader.find) clu_chosen_loader = offer;
    offer = clu_chosen_loader;
    clu_unlock(&clu_loader_lock);
    return offer;
}

static cl_int clu_load_library(clu_loader *loader) {
    const char *chosen = clu_variable("CLU_OPENCL_LIBRARY");
    int is_chosen = chosen && *chosen;
    clu_text cause = CLU_EMPTY_TEXT;
    void *library = is_chosen ? clu_open_library(chosen, &cause) : NULL;
    for (size_t i = 0; !is_chosen && !library && i < CLU_COUNT(clu_library_names); i++)
        library = clu_open_library(clu_library_names[i], &cause);
    if (!is_chosen) library = clu_prefer_preloaded(library);
    if (!library)
        clu_fail(CLU_NO_LIBRARY, "cannot load the OpenCL library%s (%s); " CLU_INSTALL_ADVICE,
                 is_chosen ? " in CLU_OPENCL_LIBRARY" : "", clu_str(&cause));
    clu_text_free(&cause);
    if (!library) return CLU_NO_LIBRARY;
    loader->find = clu_find_in_library;
    loader->user_data = library;
    return CL_SUCCESS;
}

/* Turns the host's loader, or an empty one, into the one that is chosen. */
static cl_int clu_settle_loader(clu_loader *loader) {
    static const char *const needed[] = {"clGetPlatformIDs", "clGetKernelArgInfo"};
    if (!loader->find) {
        *loader = clu_choose_loader(*loader);
        if (loader->find) return CL_SUCCESS;
        if (clu_load_library(loader) != CL_SUCCESS) return CLU_NO_LIBRARY;
    }
    for (size_t i = 0; i < CLU_COUNT(needed); i++) {
        if (loader->find(needed[i], loader->user_data)) continue;
        clu_fail(CLU_NO_LIBRARY, "cannot load the OpenCL library (it lacks %s, a part of OpenCL "
                                 "1.2); " CLU_INSTALL_ADVICE, needed[i]);
        return CLU_NO_LIBRARY;
    }
    *loader = clu_choose_loader(*loader);
    return CL_SUCCESS;
}

cl_int CLU_API_CALL cluLoadOpenCL(clu_function_finder find, void *user_data) {
    clu_loader loader = {find, user_data};
    cl_int status = clu_settle_loader(&loader);
    if (status != CL_SUCCESS || !find || (loader.find == find && loader.user_data == user_data))
        return status;
    return clu_fail(CL_INVALID_OPERATION,
                    "OpenCL is already loaded: call cluLoadOpenCL before any function of OpenCL");
}

/* MSVC reads and writes a volatile pointer whole. */
#ifdef __GNUC__
#define CLU_SHARED_GET(place) __atomic_load_n(place, __ATOMIC_ACQUIRE)
#define CLU_SHARED_SET(place, value) __atomic_store_n(place, value, __ATOMIC_RELEASE)
#else
#define CLU_SHARED_GET(place) (*(clu_function volatile *)(place))
#define CLU_SHARED_SET(place, value) (*(clu_function volatile *)(place) = (value))
#endif

/* Looks a function up, and keeps it in `place`. */
static cl_int clu_resolve(clu_function *place, const char *name) {
    clu_loader loader = {NULL, NULL};
    cl_int status = clu_settle_loader(&loader);
    if (status != CL_SUCCESS) return status;
    clu_function function = loader.find(name, loader.user_data);
    if (!function) return clu_fail(CL_INVALID_OPERATION, "this OpenCL library lacks %s", name);
    CLU_SHARED_SET(place, function);
    return CL_SUCCESS;
}

#ifdef __cplusplus
#define CLU_C_LINKAGE extern "C"
#else
#define CLU_C_LINKAGE
#endif

/* Hidden, so that other libraries of the process keep their own OpenCL. */
#define CLU_FORWARD(result, name, text, parameters, success, failure)                   \
    CLU_C_LINKAGE CLU_HIDDEN result CL_API_CALL name parameters {                       \
        typedef result(CL_API_CALL *type) parameters;                                   \
        static clu_function kept;                                                       \
        cl_int status = CLU_SHARED_GET(&kept) ? CL_SUCCESS : clu_resolve(&kept, text);  \
        type call = (type)CLU_SHARED_GET(&kept);                                        \
        if (status != CL_SUCCESS) failure;                                              \
        else success;                                                                   \
    }

#ifndef __APPLE__
#include <CL/cl_gl.h>
#endif

typedef void(CL_CALLBACK *clu_context_callback)(const char *, const void *, size_t, void *);
typedef void(CL_CALLBACK *clu_context_end_callback)(cl_context, void *);
typedef void(CL_CALLBACK *clu_memory_callback)(cl_mem, void *);
typedef void(CL_CALLBACK *clu_program_callback)(cl_program, void *);
typedef void(CL_CALLBACK *clu_event_callback)(cl_event, cl_int, void *);
typedef void(CL_CALLBACK *clu_native_kernel)(void *);
typedef void(CL_CALLBACK *clu_svm_callback)(cl_command_queue, cl_uint, void **, void *);

/* derived: the functions of OpenCL */

#endif
