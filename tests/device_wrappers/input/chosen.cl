#pragma clu setting MOST: 2, 4
#pragma clu flag BIASED

// The first group sizes that a launch tries are refused.
#pragma clu kernel fit: x[n], tile[get_local_size(0)], cover(n), require(get_local_size(0) <= MOST)
kernel void fit(uint n, global int *x, local int *tile
#ifdef BIASED
                , int bias
#endif
) {}
