#pragma clu variant REAL: float, double

#pragma clu kernel clear: x[n], cover(n)
kernel void clear(uint n, global REAL *x) { if (get_global_id(0) < n) x[get_global_id(0)] = 0; }

#pragma clu kernel scatter: where[get_global_size(0)], range(length(where))
kernel void scatter(global const uint *where, global int *out) { out[where[get_global_id(0)]] = 1; }

#pragma clu kernel mark: x[get_global_size(0)], tile[1]
kernel void mark(global int *x, local int *tile) { x[get_global_id(0)] = 1; }

kernel void plain(global int *x) { x[0] = 1; }
