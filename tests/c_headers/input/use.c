/* Uses the wrappers, so that the optimiser's warnings see them. It is C and C++ at once. */
#include <errno.h>
#include <math.h>
#include <stdio.h>

#include "all.h"
#include "all.h"

#if clug_tour_GROUP != 64 || clug_shapes_LOWEST >= 0
#error "integer constants must work in the preprocessor"
#endif

cl_int use(cl_mem memory, cl_sampler sampler, clug_Body *body, clug_Shape *shape, clug_Alias *alias) {
    clu_enqueue_params params = CLU_DEFAULT_PARAMS;
    clug_step_all step = clugCreate_step_all(NULL);
    clug_paint paint = clugCreate_paint(NULL);
    clug_no_parameters idle = clugCreate_no_parameters(NULL);
    clug_Hidden *hidden = alias;

    body->motion = clug_Motion_PINNED;
    shape->height = shape->squeezed + shape->named.b + shape->padding0 + hidden->secret;
#ifndef _MSC_VER /* There clang has a packed vector as bytes. */
    shape->lanes.s[4] = clug_shapes_THIRD;
#endif
    params.nd_range = CLU_ND1(clug_tour_GROUP);
    return clugEnqueue_step_all(step, &params, memory, NULL, clug_tour_SOFTENING, sizeof *body) |
           clugEnqueue_paint(paint, &params, *body, memory, sampler, memory) |
           clugEnqueue_no_parameters(idle, &params) | clugRelease_step_all(&step) |
           !clugGet_tour_h(NULL);
}
