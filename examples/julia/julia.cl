/// After so many steps, a point counts as inside the set.
#define LIMIT 250

/// Draws the Julia set of `c`. Each pixel is red, green and blue, from 0 to 1.
#pragma clu kernel julia: pixels[width * height], range(width, height)
kernel void julia(uint width, uint height, float2 c, global float3 *pixels) {
    uint column = get_global_id(0), row = get_global_id(1), steps = 0;
    float2 z = (float2)(column - width / 2.0f, row - height / 2.0f) * 2.4f / width;
    while (length(z) < 2 && ++steps < LIMIT)
        z = (float2)(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + c;
    pixels[row * width + column] = pow((float)steps / LIMIT, (float3)(1.5f, 0.8f, 0.45f));
}
