#pragma clu variant REAL: float, double
#pragma clu setting STEP: 1, 2
#pragma clu flag BIASED
#pragma clu kernel scale: x[n * STEP], cover(n)
kernel void scale(uint n, global REAL *x
#ifdef BIASED
                  , int bias
#endif
) {}
