#define BINS 16

/// The range of values that the bins divide evenly.
typedef struct {
    float low;
    float high;
} Range;

/// Counts the values in each bin. A work-group counts in local memory first, so that it adds to
/// the totals only once.
kernel void histogram(global const float *values,
                      uint count,
                      Range range,
                      local uint *partial, // One counter for each bin.
                      global uint *totals)
{
    for (uint bin = get_local_id(0); bin < BINS; bin += get_local_size(0))
        partial[bin] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    for (uint i = get_global_id(0); i < count; i += get_global_size(0)) {
        float place = (values[i] - range.low) / (range.high - range.low);
        atomic_inc(&partial[clamp((int)(place * BINS), 0, BINS - 1)]);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (uint bin = get_local_id(0); bin < BINS; bin += get_local_size(0))
        atomic_add(&totals[bin], partial[bin]);
}
