#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
typedef float five __attribute__((ext_vector_type(5)));
struct opaque;

typedef struct { char tag; float3 at; } Padded;
typedef union { uchar small; uint wide; uchar odd[5]; } Overlay;
typedef enum { BELOW = -1, LEVEL, FLAT = 0 } Slope;
typedef struct { bool on; global int *next; } Raw;
typedef struct { } Empty;
typedef struct { int count; short items[]; } Flexible;
typedef struct { char lead; int cells[100000]; } Huge;
typedef struct __attribute__((aligned(4096))) { char first; } Page;
typedef struct __attribute__((packed)) { char lead; Padded inner[2]; Overlay overlay; int last; } Tight;
typedef struct { char lead; five lanes; } Odd;
typedef struct { struct { short low, high; } range; union { int id; float weight; }; } Nested;

#define BIG 0xffffffffffffffffUL
#define LOWEST (-9223372036854775807L - 1)
#define THIRD (1.0f / 3.0f)
#define TINY 4.9e-324
#define BOTTOM (-1.0f / 0.0f)
constant half HALF_STEP = 0.5;
constant bool ENABLED = true;

kernel void take(global Padded *a, Overlay b, Slope c, global Raw *d, global Empty *e,
                 global Flexible *f, global Huge *g, global Page *h, global Tight *i, global Odd *j,
                 Nested k, global const struct opaque *l, local void *m, global float (*n)[3]) {}
