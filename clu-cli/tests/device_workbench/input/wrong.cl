#pragma clu kernel fill: out[n], range(n + 1)
kernel void fill(uint n, global int *out) {
    if (get_global_id(0) <= n) out[get_global_id(0)] = 1;
}
