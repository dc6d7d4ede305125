// The source of version1.clubin, which must never be written again.
typedef struct { float4 position; int id; } Particle;
typedef float real;

/// Moves each particle.
kernel __attribute__((reqd_work_group_size(8, 2, 1))) __attribute__((vec_type_hint(float4)))
void advance(real dt, global Particle *restrict particles, constant int *ids, local volatile uint *scratch) {
    particles[get_global_id(0)].position += dt;
}

kernel void sample(read_only image2d_t from, write_only image2d_t to, sampler_t how, global const uchar *mask) {}

#ifndef HIDE
kernel void hidden(void) {}
#endif
