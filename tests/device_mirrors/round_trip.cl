// Each kernel adds a number of its own to every field of element 1, so a field at another offset,
// of another type or in a type of another size gives another result.
#include "layout-bool-size_t/main.cl"
#include "layout-packed-aligned/main.cl"
#include "layout-vec3-nested/main.cl"

#define BUMP(T, changes) kernel void bump_##T(global T *all) { global T *v = all + 1; changes; }

BUMP(Door, v->open = !v->open; v->seen = v->depth == 30; v->depth += 3)
BUMP(Span, v->id += 1; v->used += 2; v->step += 3)
BUMP(Link, v->next += 1; v->value += 2)
BUMP(Frame, v->op += 1; v->v += (float4)(2, 3, 4, 5); v->crc += 6)
BUMP(Slot, v->a += 1; v->b += 2; v->c += 3)
BUMP(Squeezed, v->lead += 1; v->line.id += 2)
BUMP(Mixed, v->a += 1; v->b += 2; v->c += 3; v->d += 4)
BUMP(Spaced, v->a += 1; v->b += 2; v->c += 3)
BUMP(Loose, v->a += 1; v->b += 2)
BUMP(Wire, v->a += 1; v->b += 2; v->c += (float2)(3, 4))
BUMP(Plain, v->a += 1; v->b += 2; v->c += (float2)(3, 4))

kernel void bump_Wheel(global Wheel *all)
{
    global Wheel *v = all + 1;
    int n = 0;
    v->live += ++n;
    for (int ring = 0; ring < RINGS; ring++) {
        for (int spoke = 0; spoke < SPOKES; spoke++) {
            global Mark *mark = &v->marks[ring][spoke];
            mark->tag += ++n;
            mark->stamp += ++n;
            mark->rgb += (uchar3)(++n) + (uchar3)(0, 1, 2);
            mark->level += ++n;
        }
    }
    v->after_marks += ++n;
    for (int i = 0; i < 9; i++) v->basis[i / 3][i % 3] += ++n;
    for (int i = 0; i < 2; i++) v->corners[i] += (float3)(++n) + (float3)(0, 1, 2);
    for (int i = 0; i < sizeof v->counts / sizeof(ushort); i++) v->counts[i] += ++n;
    v->cell += (long3)(++n) + (long3)(0, 1, 2);
    v->hub.mass += ++n;
    v->hub.pos += (float3)(++n) + (float3)(0, 1, 2);
    v->hub.charge += ++n;
    v->pose += (float16)(++n) + (float16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    v->last += ++n;
}

typedef enum { SQUARE = 2, CIRCLE = 5 } Form;
typedef struct { Form form; union { float radius; short sides[3]; }; } Shape;

kernel void grow(global Shape *all, Shape by)
{
    all[1].form = by.form;
    all[1].sides[2] += by.radius;
}
