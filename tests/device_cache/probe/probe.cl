#include "factor.h"

#ifndef OFFSET
#define OFFSET 0
#endif

#ifdef NOISY
#warning "noisy as asked"
#endif

kernel void scale(int x, global int *out) { *out = x * FACTOR + OFFSET; }

#ifndef HIDE
kernel void optional(global int *out) { *out = 1; }
#endif

// Only argument info shows swapped names, and some drivers have none for a binary.
#ifdef SWAP
#define OPERANDS int b, int a
#else
#define OPERANDS int a, int b
#endif
kernel void subtract(OPERANDS, global int *out) { *out = a - b; }
