/* What the tests share. Each `void test_NAME(void)` runs in a process of its own. */
#ifndef HARNESS_H
#define HARNESS_H
#define _GNU_SOURCE

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clu.h"

#define EXPECT(condition) expect(!!(condition), #condition, __FILE__, __LINE__)
#define EXPECT_STATUS(status, wanted) expect_status(status, wanted, __FILE__, __LINE__)
#define EXPECT_OK(status) EXPECT_STATUS(status, CL_SUCCESS)
#define EXPECT_TEXT(text, part) expect_text(text, part, 1, __FILE__, __LINE__)
#define EXPECT_NO_TEXT(text, part) expect_text(text, part, 0, __FILE__, __LINE__)
#define EXPECT_FAILURE(status, wanted, part) \
    (EXPECT_STATUS(status, wanted), EXPECT_TEXT(cluGetLastError(), part))

void expect(int holds, const char *condition, const char *file, int line);
void expect_status(cl_int status, cl_int wanted, const char *file, int line);
void expect_text(const char *text, const char *part, int is_wanted, const char *file, int line);

/* cluInitialize with these build options, which may be NULL. */
void start(const char *options);

/* A buffer of `count` ints, all zero, in the default context. */
cl_mem zeros(size_t count);

cl_int int_at(cl_mem buffer, size_t index);

/* Launch parameters for `count` work-items on the default queue, valid until the next call. */
clu_enqueue_params *over(size_t count);

/* A context of the caller's own, on the first device. */
cl_context own_context(void);

const char *device_name(void);

/* The linker sends the runtime's calls through these spies on their way to the real functions. */
extern int builds, allocations, arguments_set;
extern int allocations_until_failure; /* One allocation fails once this counts down to 0. */
extern void (*before_enqueue)(cl_kernel kernel);

#endif
