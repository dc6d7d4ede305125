/// How many pixels the blur reaches to each side.
#define RADIUS 2

/// Sets each pixel to the mean of the square around it. `edges` says what lies beyond the image.
kernel void box_blur(read_only image2d_t input, sampler_t edges, write_only image2d_t output) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float4 sum = 0;
    for (int y = -RADIUS; y <= RADIUS; y++)
        for (int x = -RADIUS; x <= RADIUS; x++)
            sum += read_imagef(input, edges, at + (int2)(x, y));
    write_imagef(output, at, sum / ((2 * RADIUS + 1) * (2 * RADIUS + 1)));
}
