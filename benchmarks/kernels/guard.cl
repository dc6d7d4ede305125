#define WIDTH 1024

/* The mean of 5 by 5 cells. */
kernel void blur(uint rows, global const float *from, global float *to) {
    const int x = get_global_id(0), y = get_global_id(1);
    float sum = 0;
    for (int dy = -2; dy <= 2; dy++)
        for (int dx = -2; dx <= 2; dx++)
            sum += from[clamp(y + dy, 0, (int)rows - 1) * WIDTH + clamp(x + dx, 0, WIDTH - 1)];
    to[y * WIDTH + x] = sum / 25;
}

/* It only moves memory, as the guard does, so it is the guard's worst case. */
kernel void scale(float factor, global const float *from, global float *to) {
    const size_t cell = get_global_id(1) * WIDTH + get_global_id(0);
    to[cell] = factor * from[cell];
}
