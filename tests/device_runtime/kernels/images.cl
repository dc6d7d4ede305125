kernel void probe(read_only image1d_t line, read_only image1d_array_t lines,
                  read_only image2d_t plane, read_only image2d_array_t planes,
                  read_only image3d_t volume, global uint *output) {
    output[0] = read_imageui(line, 3).x;
    output[1] = read_imageui(lines, (int2)(3, 2)).x;
    output[2] = read_imageui(plane, (int2)(3, 2)).x;
    output[3] = read_imageui(planes, (int4)(3, 2, 1, 0)).x;
    output[4] = read_imageui(volume, (int4)(3, 2, 1, 0)).x;
}

kernel void probe_buffer(read_only image1d_buffer_t image, global uint *output) {
    *output = read_imageui(image, 3).x;
}

kernel void invert(read_only image2d_t input, write_only image2d_t output) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(output, at, 1.0f - read_imagef(input, at));
}

kernel void sample(read_only image2d_t image, sampler_t sampler, float2 at, global float *output) {
    *output = read_imagef(image, sampler, at).x;
}
