kernel void answer(global int *out) { *out = 42; }
