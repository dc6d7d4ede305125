/// Multiplies each sample by `factor`.
kernel void amplify(float factor, global float *samples) {
    samples[get_global_id(0)] *= factor;
}
