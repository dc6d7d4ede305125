#pragma clu variant REAL: float, double
/// The side of a work-group, and how many terms of each sum it keeps in local memory.
#pragma clu setting TILE: 8, 4, 16, 32
/// How many rows of `c` a work-item computes.
#pragma clu setting ROWS: 1, 2, 4, 8
/// How many columns of each.
#pragma clu setting COLUMNS: 1, 2, 4, 8
#pragma clu kernel multiply: a[n * n], b[n * n], c[n * n]
#pragma clu kernel multiply: cover((n + COLUMNS - 1) / COLUMNS, (n + ROWS - 1) / ROWS)

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

/// Sets `c` to `a` times `b`. All are `n` by `n`, row after row.
__attribute__((reqd_work_group_size(TILE, TILE, 1)))
kernel void multiply(uint n, global const REAL *a, global const REAL *b, global REAL *c) {
    local REAL a_tile[ROWS][TILE][TILE], b_tile[COLUMNS][TILE][TILE];
    uint x = get_local_id(0), y = get_local_id(1);
    // The rows and columns of one work-item lie TILE apart.
    uint left = get_group_id(0) * TILE * COLUMNS + x, top = get_group_id(1) * TILE * ROWS + y;
    REAL sums[ROWS][COLUMNS] = {{0}};

    for (uint first = 0; first < n; first += TILE) {
        for (uint i = 0, row = top; i < ROWS; i++, row += TILE)
            a_tile[i][y][x] = row < n && first + x < n ? a[row * n + first + x] : 0;
        for (uint j = 0, column = left; j < COLUMNS; j++, column += TILE)
            b_tile[j][y][x] = column < n && first + y < n ? b[(first + y) * n + column] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (uint k = 0; k < TILE; k++)
            for (uint i = 0; i < ROWS; i++)
                for (uint j = 0; j < COLUMNS; j++) sums[i][j] += a_tile[i][y][k] * b_tile[j][k][x];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    for (uint i = 0, row = top; i < ROWS; i++, row += TILE)
        for (uint j = 0, column = left; j < COLUMNS; j++, column += TILE)
            if (row < n && column < n) c[row * n + column] = sums[i][j];
}
