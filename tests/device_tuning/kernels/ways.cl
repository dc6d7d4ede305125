// Kernels whose settings differ so much in work that no noise can change which is quickest.
#pragma clu setting WAY: 0, 1, 2, 3, 4
#pragma clu kernel total, tally: out[n], cover(n), group(4), require(WAY != 4)
#pragma clu kernel advance: cells[1], range(1)
#pragma clu kernel paint: range(1), require(get_image_width(to) > 0)

/// Way 0 is slow, 1 is quick, 2 is quicker but wrong, 3 does not build and 4 is ruled out.
uint count(uint rounds) {
    volatile uint sum = 0;
#if WAY == 0
    for (uint i = 0; i < rounds; i++) sum += 1;
#elif WAY == 1
    for (uint i = 0; i < rounds / 100; i++) sum += 100;
#elif WAY == 3
    sum = undeclared;
#endif
    return sum;
}

kernel void total(uint n, uint rounds, global uint *out) {
    if (get_global_id(0) < n) out[get_global_id(0)] += count(rounds);
}

/// It also tells the way to a buffer that may be ignored.
#pragma clu kernel tally: way[1]
kernel void tally(uint n, uint rounds, global uint *out, global int *way) {
    if (get_global_id(0) < n) out[get_global_id(0)] += count(rounds);
    if (get_global_id(0) == 0) *way = WAY;
}

typedef struct {
    uchar kind;
    float3 place;
    struct { float weight; uint hits; } parts[2];
} Cell;

/// Way 1 errs a little in floats, and way 2 as little in an integer. All write padding.
kernel void advance(global Cell *cells) {
    cells->place += 1.0f + (WAY == 1) * 1e-6f;
    cells->parts[1].weight += 1.0f + (WAY == 1) * 1e-6f;
    cells->parts[1].hits += 0x40000000 + (WAY == 2);
    ((global uchar *)cells)[1] = WAY;
    ((global float *)&cells->place)[3] = WAY;
}

/// Way 1 errs a little, and way 2 much.
kernel void paint(write_only image2d_t to) {
    write_imagef(to, (int2)(0, 0), (float4)(0.5f + (WAY == 1) * 1e-6f + (WAY == 2) * 0.25f));
}
