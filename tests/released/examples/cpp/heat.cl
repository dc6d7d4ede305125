/// A rectangular plate whose edges keep their temperature.
typedef struct {
    int width;
    int height;
    /// The share of the difference to each neighbour that flows in one step; at most 0.25.
    float conduction;
} Plate;

/// Lets heat flow for one step. The range may be larger than the plate.
kernel void diffuse(Plate plate, global const float *before, global float *after)
{
    int x = get_global_id(0), y = get_global_id(1);
    if (x < 1 || y < 1 || x >= plate.width - 1 || y >= plate.height - 1)
        return;
    int i = y * plate.width + x;
    float around = before[i - 1] + before[i + 1] + before[i - plate.width] + before[i + plate.width];
    after[i] = before[i] + plate.conduction * (around - 4 * before[i]);
}
