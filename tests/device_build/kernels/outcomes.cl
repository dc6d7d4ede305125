// Each macro stands for something that a device decides: the tests define them at run time.
#include "physics/body.h"

#ifdef OTHER_BODY
kernel void twice(global int *x) { x[get_global_id(0)] <<= 1; }
#else
kernel void twice(global int *x) { x[get_global_id(0)] *= 2; }
#endif

#ifndef NO_EXTENSION
kernel void optional(global int *x) { x[get_global_id(0)] = 7; }
#endif

#ifdef OTHER_PAIR
typedef struct { short first, second; } Pair;
#else
typedef struct { int first, second; } Pair;
#endif

kernel void add(Pair pair, global int *sum) { *sum = pair.first + pair.second; }

#ifdef NO_WIDE
typedef int wide;
#else
typedef long wide;
#endif

kernel void advance(global wide *x) { x[get_global_id(0)] += 1; }

#ifdef SWAPPED
kernel void subtract(int b, int a, global int *out) { *out = a - b; }
#else
kernel void subtract(int a, int b, global int *out) { *out = a - b; }
#endif

kernel void weigh(global Body *bodies) { bodies[get_global_id(0)].mass = units(); }
