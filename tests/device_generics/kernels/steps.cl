#include "real.h"
#pragma clu variant COUNT: uchar, int
/// How many steps to take.
#pragma clu setting REPEATS: 1, 2, 4
#pragma clu flag SHIFTED

#define TWICE_REPEATS (2 * REPEATS)
#define REPEATED_BYTES (REPEATS * sizeof(real))
#define BOTH_BYTES (sizeof(real) + sizeof(COUNT))

typedef union {
    real number;
    ushort bits;
} Either;

typedef struct {
    Step step;
    COUNT count;
} Counted;

#pragma clu kernel advance: steps[get_global_size(0)], range(length(steps))
kernel void advance(global Step *steps, Step by
#ifdef SHIFTED
                    , real shift
#endif
                    , real2 pair) {
    global Step *step = &steps[get_global_id(0)];
    step->dt += by.dt * REPEATS;
#ifdef SHIFTED
    step->dt += shift;
#endif
    step->pair = pair;
    step->weights[2] = by.weights[2];
    step->count += by.count;
    step->tag = sizeof(COUNT);
}

#pragma clu kernel gather: out[1], range(1)
kernel void gather(Counted counted, Either either, global real *out) {
    out[0] = counted.step.dt + counted.count + either.number;
}

#pragma clu kernel widths: out[sizeof(real)], range(1)
kernel void widths(global uchar *out) {
    out[0] = sizeof(real);
    out[1] = sizeof(COUNT);
}

#if REPEATS > 1
#pragma clu kernel repeated: out[1], range(1)
kernel void repeated(global int *out) { out[0] = REPEATS; }
#endif
