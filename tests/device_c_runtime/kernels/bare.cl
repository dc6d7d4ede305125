// Generated without the appended checks, so only the driver's argument info can tell.
#ifdef CHANGED
kernel void count(global int *out, int added) {}
kernel void type(global int *data) {}
kernel void space(local float *data) {}
kernel void constness(global float *data) {}
kernel void access(write_only image2d_t picture) {}
kernel void same(global uint *restrict out) { out[0] = 1; }
#else
kernel void count(global int *out) {}
kernel void type(global float *data) {}
kernel void space(global float *data) {}
kernel void constness(global const float *data) {}
kernel void access(read_only image2d_t picture) {}
kernel void same(global unsigned int *out) { out[0] = 1; }
#endif
