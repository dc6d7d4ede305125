typedef struct {
    ushort id;
    float3 position;
} Packet;

kernel void produce(write_only pipe Packet packets, write_only pipe int3 vectors) {
    int i = get_global_id(0);
    Packet packet = {i, (float3)(i, 2 * i, 0.5f)};
    int3 vector = (int3)(i, -i, 7);
    write_pipe(packets, &packet);
    write_pipe(vectors, &vector);
}

kernel void consume(read_only pipe Packet packets, read_only pipe int3 vectors,
                    global Packet *packets_out, global int3 *vectors_out) {
    Packet packet;
    int3 vector;
    if (read_pipe(packets, &packet) == 0) packets_out[packet.id] = packet;
    if (read_pipe(vectors, &vector) == 0) vectors_out[vector.x] = vector;
}
