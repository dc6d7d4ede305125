typedef struct {} Nothing;

kernel void after_nothing(Nothing nothing, int value, global int *output) { *output = value; }
