// Their times come from ../clock.c.
#pragma clu setting WAY: 0, 1, 2, 3, 4
#pragma clu kernel total, tally: out[n], cover(n), group(4), require(WAY != 4)
#pragma clu kernel advance: cells[1], range(1)
#pragma clu kernel paint: range(1), require(get_image_width(to) > 0)

/// Way 0 is slow, 1 is quick, 2 is quicker but wrong, 3 does not build and 4 is ruled out.
uint count(uint amount) {
#if WAY == 3
    amount = undeclared;
#endif
    return WAY == 2 ? 0 : amount;
}

kernel void total(uint n, uint amount, global uint *out) {
    if (get_global_id(0) < n) out[get_global_id(0)] += count(amount);
}

/// It also tells the way to a buffer that may be ignored.
#pragma clu kernel tally: way[1]
kernel void tally(uint n, uint amount, global uint *out, global int *way) {
    if (get_global_id(0) < n) out[get_global_id(0)] += count(amount);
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
