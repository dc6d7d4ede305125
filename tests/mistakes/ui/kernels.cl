typedef struct { float mass; int id; } Body;

kernel void saxpy(float a, global const float *x, global float *y) {}
kernel void blur(read_only image2d_t source) {}
kernel void sum(local float *scratch) {}
kernel void send(write_only pipe Body bodies) {}
