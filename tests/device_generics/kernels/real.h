#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

/// The precision.
#pragma clu variant PRECISION as real: 32, 64
#if PRECISION == 32
typedef float real;
typedef float2 real2;
#define EPSILON 0.5f
#define ONLY_SINGLE 7
#else
typedef double real;
typedef double2 real2;
#define EPSILON 0.25
#endif

typedef struct {
    char tag;
    real dt;
    real2 pair;
    real weights[3];
    uint count;
} Step;
