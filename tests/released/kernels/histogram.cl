/// The length of `bins`.
constant uint BIN_COUNT = BINS;

/// Counts each byte in one of `BIN_COUNT` bins of equal width.
kernel void histogram(global const uchar *bytes, global uint *bins) {
    atomic_inc(&bins[bytes[get_global_id(0)] * BIN_COUNT / 256]);
}
