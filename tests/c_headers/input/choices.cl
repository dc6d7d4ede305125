#pragma clu variant T: float, unsigned int, Pair
#pragma clu variant BITS as index: 16, 32, 64
/// Items for each work-item.
#pragma clu setting TILE: 8, 16
#pragma clu setting VAST
#pragma clu flag class
typedef struct { float re, im; } Pair;
#if BITS == 64
typedef long index;
#define SPARE 1.5f
#elif BITS == 32
typedef int index;
#else
typedef short index;
#endif
#define WORDS (TILE * BITS / 32)
#define SHARE (1.0f / TILE)

typedef struct { char tag; union { T value; int bits; }; } Cell;
// Two of its three forms are one.
typedef struct { char flags[BITS == 64 ? 8 : 4]; } Mask;
typedef enum { LAST = BITS } Place;
typedef struct { int unused; } Settings;

kernel void gather(global const T *from, global const index *at, global Cell *to, Mask mask) {}
kernel void place(Place where, Settings given) {}
kernel void pick(global index *at) {}
// Its name is also that of a form of `pick`.
kernel void pick_16(int own) {}
#if BITS > 16
kernel void wide(index step) {}
#endif

#pragma clu kernel all: scratch[TILE], cover(4)
kernel void all(int always
#ifdef class
    , float number, Pair pair, global int *out, constant int *in, local int *sized_by_host
    , local int *scratch, write_only image2d_t image, sampler_t sampler
#endif
) {}

#define FOUR(e) (((e) + n + n) * n - n)
#pragma clu kernel deep: x[FOUR(FOUR(FOUR(FOUR(table.at[n]))))], require(n > -9223372036854775807 - 1), range(1)
typedef struct { int at[16]; } Table;
kernel void deep(Table table, long n, global int *x) {}

#pragma clu kernel only_local: tile[4], range(1)
kernel void only_local(local int *tile) {}
