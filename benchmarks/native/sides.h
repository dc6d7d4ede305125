/* What the C and C++ sides offer. src/device/native.rs declares the same. */
#ifndef SIDES_H
#define SIDES_H

#include "clu.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { LANES = 2 };

/* What one thread launches with. */
typedef struct {
    cl_command_queue queue;
    cl_mem total, x, y, z;
} lane;

typedef struct {
    cl_context context;
    const char *source;
    lane lanes[LANES];
} rig;

/* One way to launch the kernel. A failure ends the process. */
typedef struct {
    void *(*open)(const rig *shared);
    void (*launch)(void *state, size_t lane, cl_uint count);
    void (*close)(void *state);
} launcher;

extern const launcher plain_launcher, c_launcher, cpp_launcher, functor_launcher;
/* The same kernel with a contract. */
extern const launcher c_checked_launcher, cpp_checked_launcher;

/* Transfers of `count` words, which wait until they are done. The downloads give the last word. */
void plain_write(cl_command_queue queue, cl_mem buffer, const cl_uint *words, size_t count);
void plain_read(cl_command_queue queue, cl_mem buffer, cl_uint *words, size_t count);
void plain_upload(cl_context context, cl_command_queue queue, const cl_uint *words, size_t count);
cl_uint plain_download(cl_command_queue queue, cl_mem buffer, size_t count);
void cpp_write(cl_command_queue queue, cl_mem buffer, const cl_uint *words, size_t count);
void cpp_read(cl_command_queue queue, cl_mem buffer, cl_uint *words, size_t count);
cl_uint cpp_download(cl_command_queue queue, cl_mem buffer);

/* Ends the process unless `status` is CL_SUCCESS. */
void require(cl_int status, const char *step);

#ifdef __cplusplus
}
#endif

#endif
