/// Work-items in a group.
#define GROUP 64
#define SOFTENING 0.01f

/// How a body moves.
typedef enum { FREE, PINNED } Motion;

/// A point mass.
typedef struct {
    float mass; ///< In kilograms.
    float3 position;
    Motion motion;
} Body;

/// Moves every body that is free.
__attribute__((reqd_work_group_size(GROUP, 1, 1)))
kernel void step_all(global Body *bodies, constant float3 *forces,
                     float dt, ///< In seconds.
                     local Body *tile) {}

kernel void paint(Body body, read_only image2d_t from, sampler_t how, write_only image2d_t to) {}
