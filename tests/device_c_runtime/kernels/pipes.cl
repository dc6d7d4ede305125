typedef struct {
    int id;
    float3 position;
} Packet;

kernel void produce(write_only pipe Packet line) {
    Packet packet = {get_global_id(0), (float3)(0, 0, 2 * get_global_id(0))};
    write_pipe(line, &packet);
}

kernel void consume(pipe Packet line, global int *out) {
    Packet packet;
    if (read_pipe(line, &packet) == 0) out[packet.id] = packet.position.z;
}

kernel void vectors(write_only pipe float3 line) {}

kernel void spawn(queue_t queue, global int *out) { out[0] = 5; }
