typedef float real;

typedef struct {
    char tag;
    float3 shift;
} Move;

kernel void saxpy(float a, global const real *restrict x, global float *y) {
    size_t i = get_global_id(0);
    y[i] += a * x[i];
}

kernel void fill(global int *out, int value) { out[get_global_id(0)] = value; }

kernel void ids(global int *out, constant int *width) {
    size_t x = get_global_id(0), y = get_global_id(1), z = get_global_id(2);
    out[(z * width[0] + y) * width[0] + x] = 100 * z + 10 * y + x;
}

// PoCL renames both of these names.
kernel void normalize(global int *out, int step) { out[0] = step; }

__attribute__((reqd_work_group_size(4, 1, 1))) kernel void fixed(global int *out) {
    out[get_global_id(0)] = get_local_size(0);
}

kernel void reverse(global int *data, local int *scratch, local int *unused) {
    size_t i = get_local_id(0);
    scratch[i] = data[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    data[i] = scratch[get_local_size(0) - 1 - i];
}

kernel void stage(global int *data, local int *extra) {
    local int tile[256];
    size_t i = get_local_id(0);
    tile[i] = data[i];
    extra[i] = 1;
    barrier(CLK_LOCAL_MEM_FENCE);
    data[i] = tile[data[0] & 255] + extra[0];
}

kernel void apply(global volatile int *out, Move move, float3 scale, unsigned int bias,
                  signed char last) {
    out[0] = move.tag + move.shift.z * scale.z + bias + last;
}

kernel void sample(read_only image2d_t picture, sampler_t how, global int *out) {
    out[0] = read_imagei(picture, how, (int2)(1, 0)).x;
}
