#include <point.h>
#if defined(GONE) || !defined(cl_acme_turbo) || __OPENCL_C_VERSION__ != 200
#error an option did not arrive
#endif
typedef struct { float mass; float3 velocity; } Particle;
typedef struct { char kind; Particle particle; } Tagged;
typedef struct header { uint magic; ulong length; } Header;
typedef float Matrix[2][2];

kernel void shift(global Point *points, REAL by, global Tagged *tagged, global void *raw) {}
