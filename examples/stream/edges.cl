#pragma clu kernel edges: frame[get_global_size(0) * get_global_size(1)]
#pragma clu kernel edges: strength[get_global_size(0) * get_global_size(1)]

// How much each value differs from its neighbours to the left and above.
kernel void edges(global const float *frame, global float *strength) {
    size_t x = get_global_id(0), y = get_global_id(1), width = get_global_size(0);
    size_t i = y * width + x;
    float across = x > 0 ? frame[i] - frame[i - 1] : 0;
    float down = y > 0 ? frame[i] - frame[i - width] : 0;
    strength[i] = fabs(across) + fabs(down);
}
