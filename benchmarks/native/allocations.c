/* Counts what this executable allocates, in Rust, C and C++. The linker sends its calls here, and
 * those of the driver, a shared library, straight to the C library. */
#include <stddef.h>

typedef struct {
    size_t count, bytes;
} allocations;

static _Thread_local allocations so_far;

allocations allocations_of_this_thread(void) { return so_far; }

static void note(size_t bytes) {
    so_far.count++;
    so_far.bytes += bytes;
}

void *__real_malloc(size_t size);
void *__wrap_malloc(size_t size) {
    note(size);
    return __real_malloc(size);
}

void *__real_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size) {
    note(count * size);
    return __real_calloc(count, size);
}

void *__real_realloc(void *memory, size_t size);
void *__wrap_realloc(void *memory, size_t size) {
    note(size);
    return __real_realloc(memory, size);
}

int __real_posix_memalign(void **memory, size_t alignment, size_t size);
int __wrap_posix_memalign(void **memory, size_t alignment, size_t size) {
    note(size);
    return __real_posix_memalign(memory, alignment, size);
}
