/* The generated C wrapper. All threads share one instance. */
#include <stdlib.h>

#include "sides.h"
#include "twelve.h"

typedef struct {
    rig shared;
    clug_twelve kernel;
} wrapped;

static void *open_wrapped(const rig *shared) {
    wrapped *self = malloc(sizeof *self);
    require(self ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY, "allocate");
    self->shared = *shared;
    clu_initialize_params params = {.existing_context = shared->context};
    require(cluInitialize(&params), "initialize");
    cl_int status;
    self->kernel = clugCreate_twelve(&status);
    require(status, "create the kernel");
    return self;
}

static void launch_wrapped(void *state, size_t index, cl_uint count) {
    const wrapped *self = state;
    const lane *on = &self->shared.lanes[index];
    for (cl_uint step = 0; step < count; step++) {
        clu_enqueue_params params = CLU_DEFAULT_PARAMS;
        params.nd_range = CLU_ND1(1);
        params.queue = on->queue;
        require(clugEnqueue_twelve(self->kernel, &params, on->total, on->x, on->y, on->z, step, 1,
                                   2, 3, 4, 5, 6, 7),
                "launch");
    }
}

static void close_wrapped(void *state) {
    wrapped *self = state;
    clugRelease_twelve(&self->kernel);
    cluRelease();
    free(self);
}

const launcher c_launcher = {open_wrapped, launch_wrapped, close_wrapped};

typedef struct {
    rig shared;
    clug_checked kernel;
} checked;

static void *open_checked(const rig *shared) {
    checked *self = malloc(sizeof *self);
    require(self ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY, "allocate");
    self->shared = *shared;
    cl_int status;
    self->kernel = clugCreateIn_checked(shared->context, NULL, &status);
    require(status, "create the kernel");
    return self;
}

static void launch_checked(void *state, size_t index, cl_uint count) {
    const checked *self = state;
    const lane *on = &self->shared.lanes[index];
    for (cl_uint step = 0; step < count; step++) {
        clu_enqueue_params params = CLU_DEFAULT_PARAMS;
        params.queue = on->queue;
        require(clugEnqueue_checked(self->kernel, &params, on->total, on->x, on->y, on->z, step, 1,
                                    2, 3, 4, 5, 6, 7),
                "launch");
    }
}

static void close_checked(void *state) {
    checked *self = state;
    clugRelease_checked(&self->kernel);
    free(self);
}

const launcher c_checked_launcher = {open_checked, launch_checked, close_checked};
