kernel void probe_depth(read_only image2d_depth_t plane, read_only image2d_array_depth_t planes,
                        global float *output) {
    output[0] = read_imagef(plane, (int2)(1, 1));
    output[1] = read_imagef(planes, (int4)(1, 0, 1, 0));
}
