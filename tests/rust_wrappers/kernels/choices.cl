#pragma clu variant REAL: float, double
#pragma clu setting STEP: 1, 2, 4
#pragma clu flag BIASED
#define ROW (64 * STEP)
#define LANES (16 / sizeof(REAL))

typedef struct { uint count; REAL factor; } Scaling;

#pragma clu kernel scale: cover(n), x[n * STEP], tile[get_local_size(0)], require(by.count <= n)
#ifdef BIASED
#pragma clu kernel scale: bias[1]
#endif
kernel void scale(uint n, Scaling by, global REAL *x, local REAL *tile
#ifdef BIASED
                  , global const REAL *bias
#endif
) {}
