#pragma clu kernel amplify: samples[get_global_size(0)], range(length(samples))

/// Multiplies each sample by `factor`.
kernel void amplify(float factor, global float *samples) {
    samples[get_global_id(0)] *= factor;
}
