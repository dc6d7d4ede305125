typedef struct {
} Nothing;

kernel void skip(Nothing nothing, int value, global int *out) { out[0] = value; }
