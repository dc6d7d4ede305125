/* REAL is given at generation, TILE at run time. */
#ifndef TILE
#define TILE 8
#endif

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

/// Sets `c` to `a` times `b`. All are `n` by `n`, row after row.
__attribute__((reqd_work_group_size(TILE, TILE, 1)))
kernel void multiply(uint n, global const REAL *a, global const REAL *b, global REAL *c) {
    local REAL a_tile[TILE][TILE], b_tile[TILE][TILE];
    uint column = get_global_id(0), row = get_global_id(1);
    uint x = get_local_id(0), y = get_local_id(1);
    REAL sum = 0;

    for (uint first = 0; first < n; first += TILE) {
        a_tile[y][x] = row < n && first + x < n ? a[row * n + first + x] : 0;
        b_tile[y][x] = column < n && first + y < n ? b[(first + y) * n + column] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (uint k = 0; k < TILE; k++) sum += a_tile[y][k] * b_tile[k][x];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (row < n && column < n) c[row * n + column] = sum;
}
