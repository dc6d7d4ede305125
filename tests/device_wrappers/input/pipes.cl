typedef struct { int id; float4 weight; } Packet;

kernel void produce(write_only pipe Packet out)
{
    Packet packet = {get_global_id(0), (float4)(get_global_id(0) * 0.5f)};
    write_pipe(out, &packet);
}

kernel void consume(read_only pipe Packet in, global float *weights)
{
    Packet packet;
    if (read_pipe(in, &packet) == 0)
        weights[packet.id] = packet.weight.w;
}
