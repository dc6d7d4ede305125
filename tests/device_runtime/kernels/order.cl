/* Each depends on the value before it, so commands out of order give another result. */
kernel void stir(global uint *values, uint salt) {
    values[get_global_id(0)] = values[get_global_id(0)] * 3 + salt;
}

kernel void mix_in(global const uint *from, global uint *to) {
    to[get_global_id(0)] = to[get_global_id(0)] * 5 + from[get_global_id(0)];
}

kernel void paint(global const uint *from, write_only image2d_t image) {
    int x = get_global_id(0);
    write_imageui(image, (int2)(x, 0), (uint4)(from[x]));
}

kernel void scan(read_only image2d_t image, global uint *to) {
    int x = get_global_id(0);
    to[x] = to[x] * 7 + read_imageui(image, (int2)(x, 0)).x;
}

/* Keeps its queue busy, so that later commands are still waiting when other queues go on. */
kernel void dawdle(global uint *sink, uint rounds) {
    uint value = 1;
    for (uint i = 0; i < rounds; i++) value = value * 1664525u + (value >> 7);
    *sink = value;
}
