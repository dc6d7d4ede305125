void spawn(queue_t queue, global int *output, int factor) {
    enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(4), ^{
        output[get_global_id(0)] = factor * get_global_id(0);
    });
}

kernel void spawn_on(queue_t on, global int *output) { spawn(on, output, 3); }

kernel void spawn_on_default(global int *output) { spawn(get_default_queue(), output, 5); }
