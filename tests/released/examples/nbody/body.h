#pragma once

/// The work-items in a group, and the bodies that they share through local memory.
#define TILE 32

/// A point mass.
typedef struct {
    float3 position;
    float3 velocity;
    float mass;
} Body;
