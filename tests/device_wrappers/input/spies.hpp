// The linker sends here the calls of the tests and of clu.c, but not those of the driver.
#include <atomic>

#include "clu.hpp"

inline std::atomic<int> allocations;
// References to kernels, programs and memory objects. LeakSanitizer must ignore the driver's.
inline std::atomic<int> references;

#define SPY(type, name, parameters, arguments, effect) \
    extern "C" type __real_##name parameters;          \
    extern "C" type __wrap_##name parameters {         \
        type result = __real_##name arguments;         \
        effect;                                        \
        return result;                                 \
    }

#define ALLOCATOR(name, parameters, arguments) \
    SPY(void *, name, parameters, arguments, allocations++)
ALLOCATOR(malloc, (size_t size), (size))
ALLOCATOR(calloc, (size_t count, size_t size), (count, size))
ALLOCATOR(realloc, (void *old, size_t size), (old, size))
ALLOCATOR(_Znwm, (size_t size), (size))

#define COUNTED(type, Name)                                            \
    SPY(cl_int, clRetain##Name, (type object), (object), references++) \
    SPY(cl_int, clRelease##Name, (type object), (object), references--)
COUNTED(cl_kernel, Kernel)
COUNTED(cl_program, Program)
COUNTED(cl_mem, MemObject)

#define CREATOR(type, name, parameters, arguments) \
    SPY(type, name, parameters, arguments, references += result != nullptr)
CREATOR(cl_kernel, clCreateKernel, (cl_program a, const char *b, cl_int *c), (a, b, c))
CREATOR(cl_program, clCreateProgramWithSource,
        (cl_context a, cl_uint b, const char **c, const size_t *d, cl_int *e), (a, b, c, d, e))
CREATOR(cl_program, clCreateProgramWithBinary,
        (cl_context a, cl_uint b, const cl_device_id *c, const size_t *d, const unsigned char **e,
         cl_int *f, cl_int *g),
        (a, b, c, d, e, f, g))
CREATOR(cl_mem, clCreateBuffer, (cl_context a, cl_mem_flags b, size_t c, void *d, cl_int *e),
        (a, b, c, d, e))
CREATOR(cl_mem, clCreateSubBuffer,
        (cl_mem a, cl_mem_flags b, cl_buffer_create_type c, const void *d, cl_int *e),
        (a, b, c, d, e))
CREATOR(cl_mem, clCreateImage,
        (cl_context a, cl_mem_flags b, const cl_image_format *c, const cl_image_desc *d, void *e,
         cl_int *f),
        (a, b, c, d, e, f))
CREATOR(cl_mem, clCreatePipe,
        (cl_context a, cl_mem_flags b, cl_uint c, cl_uint d, const cl_pipe_properties *e, cl_int *f),
        (a, b, c, d, e, f))
