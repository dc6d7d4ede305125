/// The length of `bins`.
constant uint BIN_COUNT = BINS;

// The index into `bins` comes from data, but no byte can take it past `BIN_COUNT`.
#pragma clu kernel histogram: range(length(bytes)), bytes[length(bytes)], bins[BIN_COUNT]

/// Counts each byte in one of `BIN_COUNT` bins of equal width.
kernel void histogram(global const uchar *bytes, global uint *bins) {
    atomic_inc(&bins[bytes[get_global_id(0)] * BIN_COUNT / 256]);
}
