/// Scales `x` and adds it to `y`.
kernel __attribute__((reqd_work_group_size(64, 1, 1)))
void saxpy(float a, // the factor
           global const float *restrict x, global float *y) {}

kernel void every_kind(constant half *table, volatile global uint *hits, global void *blob,
                       local float4 *tile, read_only image2d_t source, write_only image3d_t target,
                       sampler_t sampler, read_only pipe int2 packets, queue_t queue) {}

kernel void nothing(void) {}
