#include "body.h"

/// Added to each squared distance, so that close bodies pull with a finite force.
#define SOFTENING 0.01f

/// Moves every body by one step of `dt` under the gravity of all.
__attribute__((reqd_work_group_size(TILE, 1, 1)))
kernel void advance(global const Body *before, global Body *after, uint count, float dt,
                    local float4 *tile) {
    uint i = get_global_id(0), lane = get_local_id(0);
    Body body = before[min(i, count - 1)];
    float3 acceleration = 0;

    for (uint first = 0; first < count; first += TILE) {
        uint j = first + lane;
        tile[lane] = j < count ? (float4)(before[j].position, before[j].mass) : (float4)0;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (uint k = 0; k < TILE; k++) {
            float3 offset = tile[k].xyz - body.position;
            float inverse = rsqrt(dot(offset, offset) + SOFTENING);
            acceleration += offset * (tile[k].w * inverse * inverse * inverse);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    body.velocity += acceleration * dt;
    body.position += body.velocity * dt;
    if (i < count) after[i] = body;
}
