#include "real.h"
#pragma clu setting OFFSET

#pragma clu kernel first_dt: steps[1], out[1], range(1)
kernel void first_dt(global const Step *steps, global real *out) { out[0] = steps[0].dt + OFFSET; }
