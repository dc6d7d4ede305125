#ifndef REAL
#define REAL float
#endif
#ifndef BONUS
#define BONUS 0
#endif
#ifdef BROKEN
#include "broken.h"
#endif

typedef struct { REAL factor; int shift; } Line;

kernel void saxpy(float a, global const float *x, global float *y)
{
    size_t i = get_global_id(0);
    y[i] += a * (x ? x[i] : 1) + BONUS;
}

/// Reverses each group through local memory, and maps its values by a line.
__attribute__((reqd_work_group_size(4, 1, 1)))
kernel void reverse(global int *values, local int *group, Line line)
{
    group[3 - get_local_id(0)] = values[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    values[get_global_id(0)] = group[get_local_id(0)] * line.factor + line.shift;
}

kernel void flip(read_only image2d_t from, sampler_t how, write_only image2d_t to)
{
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imageui(to, at.yx, read_imageui(from, how, at));
}

kernel void count(global long *out, uint total, char step, float scale)
{
    out[0] = total;
    out[1] = step * scale;
}

#ifndef WITHOUT_IDLE
kernel void idle(void) {}
#endif
