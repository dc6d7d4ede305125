// Kernels over n by n elements. They have contracts if STATED is defined.
#ifdef STATED
#pragma clu kernel scale: from[n * n], to[n * n], cover(n, n)
#pragma clu kernel transpose: from[n * n], to[n * n], cover(n, n)
#pragma clu kernel scale_flat: from[n * n], to[n * n], cover(n * n)
#endif

kernel void scale(uint n, global const float *from, global float *to) {
    size_t x = get_global_id(0), y = get_global_id(1);
    if (x < n && y < n) to[y * n + x] = 2 * from[y * n + x];
}

kernel void transpose(uint n, global const float *from, global float *to) {
    size_t x = get_global_id(0), y = get_global_id(1);
    if (x < n && y < n) to[x * n + y] = from[y * n + x];
}

kernel void scale_flat(uint n, global const float *from, global float *to) {
    size_t i = get_global_id(0);
    if (i < n * n) to[i] = 2 * from[i];
}
