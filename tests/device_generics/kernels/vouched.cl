#pragma clu setting STRIDE: 1, 2
#ifndef START
#define START 0
#endif

#pragma clu kernel copy: from[n], to[n * STRIDE], cover(n)
kernel void copy(uint n, global const int *from, global int *to) {
    size_t i = get_global_id(0);
    if (i < n) to[START + i * STRIDE] = from[i];
}

#pragma clu kernel sums: x[get_global_size(0)], out[get_num_groups(0)], tile[get_local_size(0)]
#pragma clu kernel sums: range(length(x)), require(get_local_size(0) <= 4)
kernel void sums(global const int *x, global int *out, local int *tile) {
    tile[get_local_id(0)] = x[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    int sum = 0;
    for (uint i = 0; i < get_local_size(0); i++) sum += tile[i];
    if (get_local_id(0) == 0) out[get_group_id(0)] = sum;
}

#pragma clu kernel sample: out[get_image_width(picture)], range(get_image_width(picture))
kernel void sample(read_only image2d_t picture, sampler_t edges, global float *out) {
    out[get_global_id(0)] = read_imagef(picture, edges, (int2)(get_global_id(0) + 1, 0)).x;
}
