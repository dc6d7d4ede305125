#define TILE 16 // work-items in a row
constant float gravity = -9.81f;

/// What a body is made of.
typedef enum { ROCK, ICE = 4 } Material;

typedef struct {
    float mass; ///< in kilograms
    float3 position;
    Material material;
} Body;

typedef union { uint bits; uchar first; } Word;
typedef struct __attribute__((packed)) { uchar op; float2 at; ushort crc; } Frame;

kernel void body(global Body *bodies, Word word, Frame frame) {}
