#include "body.h"

/// Sums the kinetic energy of each work-group's bodies into one element of `sums`.
__attribute__((reqd_work_group_size(TILE, 1, 1)))
kernel void kinetic_energy(global const Body *bodies, uint count, global float *sums,
                           local float *partial) {
    uint i = get_global_id(0), lane = get_local_id(0);
    partial[lane] = i < count ? bodies[i].mass * dot(bodies[i].velocity, bodies[i].velocity) / 2 : 0;
    for (uint stride = TILE / 2; stride > 0; stride /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (lane < stride) partial[lane] += partial[lane + stride];
    }
    if (lane == 0) sums[get_group_id(0)] = partial[0];
}
