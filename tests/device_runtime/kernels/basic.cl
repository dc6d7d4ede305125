#ifndef FACTOR
#define FACTOR 2
#endif

#ifndef GROUP
#define GROUP 4
#endif

typedef struct {
    uchar tag;
    float3 position;
} Marker;

kernel void saxpy(float a, global const float *x, global float *y) {
    size_t i = get_global_id(0);
    y[i] += a * x[i];
}

kernel void scale(global const int *input, global int *output) {
    output[get_global_id(0)] = FACTOR * input[get_global_id(0)];
}

kernel void add_optional(global const int *optional, global int *output) {
    output[get_global_id(0)] += optional ? optional[get_global_id(0)] : -1;
}

kernel void first_word(global const void *any, global void *output) {
    *(global uint *)output = *(global const uint *)any;
}

kernel void sum_lanes(global const float4 *input, global float *output) {
    output[get_global_id(0)] = dot(input[get_global_id(0)], (float4)1);
}

kernel void shift(Marker marker, float3 by, global Marker *output) {
    marker.tag++;
    marker.position += by;
    *output = marker;
}

/* Writes the global size, the local size, the offset and the number of dimensions. */
void report(global uint4 *shape) {
    size_t distance = (get_global_id(0) - get_global_offset(0)) +
                      (get_global_id(1) - get_global_offset(1)) +
                      (get_global_id(2) - get_global_offset(2));
    if (distance != 0) return;
    shape[0] = (uint4)(get_global_size(0), get_global_size(1), get_global_size(2), 0);
    shape[1] = (uint4)(get_local_size(0), get_local_size(1), get_local_size(2), 0);
    shape[2] = (uint4)(get_global_id(0), get_global_id(1), get_global_id(2), get_work_dim());
}

kernel void any_group(global uint4 *shape) { report(shape); }

__attribute__((reqd_work_group_size(GROUP, 2, 1)))
kernel void fixed_group(global uint4 *shape) { report(shape); }

kernel void reverse_groups(global int *values, local int *scratch, local int *spare) {
    size_t i = get_local_id(0);
    scratch[i] = values[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    values[get_global_id(0)] = scratch[get_local_size(0) - 1 - i];
}

/* Named as built-in functions are, which PoCL renames. */
kernel void normalize(int step, global int *output) { *output = step; }
