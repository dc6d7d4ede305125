#include "harness.h"

int builds, allocations, arguments_set, allocations_until_failure;
void (*before_enqueue)(cl_kernel kernel);

#define COUNT(counter) __atomic_add_fetch(&counter, 1, __ATOMIC_RELAXED)
#define SPY(result, name, parameters) \
    result __real_##name parameters;  \
    result __wrap_##name parameters

static int may_allocate(void) {
    COUNT(allocations);
    return !allocations_until_failure || --allocations_until_failure;
}

SPY(void *, malloc, (size_t size)) { return may_allocate() ? __real_malloc(size) : NULL; }

SPY(void *, calloc, (size_t count, size_t size)) {
    return may_allocate() ? __real_calloc(count, size) : NULL;
}

SPY(void *, realloc, (void *memory, size_t size)) {
    return may_allocate() ? __real_realloc(memory, size) : NULL;
}

SPY(cl_int, clBuildProgram,
    (cl_program program, cl_uint count, const cl_device_id *devices, const char *options,
     void (*notify)(cl_program, void *), void *data)) {
    COUNT(builds);
    return __real_clBuildProgram(program, count, devices, options, notify, data);
}

SPY(cl_int, clSetKernelArg, (cl_kernel kernel, cl_uint index, size_t size, const void *value)) {
    COUNT(arguments_set);
    return __real_clSetKernelArg(kernel, index, size, value);
}

SPY(cl_int, clEnqueueNDRangeKernel,
    (cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset,
     const size_t *global, const size_t *local, cl_uint count, const cl_event *waits,
     cl_event *event)) {
    if (before_enqueue) before_enqueue(kernel);
    return __real_clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, count,
                                         waits, event);
}
