// The source of pipes.rs.
kernel void send(write_only pipe int packets, queue_t queue) {}
