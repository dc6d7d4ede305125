typedef struct { int id; float weight; } Packet;

kernel void relay(read_only pipe Packet in, write_only pipe float4 out, queue_t queue) {}
kernel void retouch(read_write image2d_t picture, image2d_depth_t depth, image3d_t volume) {}
