// What a run-time -D does here, a device's own macros do to real sources.
#include "lib/outer.h"

#ifndef REAL
#define REAL float
#endif
#ifndef TRAIL
#define TRAIL 2
#endif
#ifndef CHARGE
#define CHARGE float
#endif
#ifndef ANSWER
#define ANSWER 1
#endif

typedef REAL real;

typedef struct {
    float trail[TRAIL];
    CHARGE charge;
} Particle;

kernel void advance(global real *x) { x[0] += 1; }

kernel void push(global Particle *particles) { particles[0].charge = 1; }

kernel void answer(global int *out) { out[0] = ANSWER; }

#ifdef OTHER_BODY
kernel void branch(global int *out) { out[0] = 20; }
#else
kernel void branch(global int *out) { out[0] = 10; }
#endif

#ifndef WITHOUT_EXTRA
kernel void extra(global int *out) { out[0] = 3; }
#endif

#ifdef SWAPPED
kernel void subtract(global int *out, int b, int a) { out[0] = a - b; }
#else
kernel void subtract(global int *out, int a, int b) { out[0] = a - b; }
#endif

#ifdef OTHER_TYPES
typedef struct {
    int count;
} Tally;
kernel void tally(global Tally *total) { total->count = 1; }
#else
typedef struct {
    float sum;
} Total;
kernel void tally(global Total *total) { total->sum = 1; }
#endif
