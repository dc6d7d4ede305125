kernel void fill(global int *out) { *out = ; }
