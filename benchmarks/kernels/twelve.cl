// Next to no work, so that a launch costs only its overhead. Every argument changes the total.
kernel void twelve(global uint *total, global const uint *x, global const uint *y,
                   global const uint *z, uint step, uint a, int b, int c, float d, float e,
                   ulong f, ushort g) {
    *total += *x + *y + *z + step + a + b + c + (uint)(d + e) + (uint)f + g;
}
