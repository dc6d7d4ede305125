#pragma clu setting A: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
#pragma clu setting B: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
#pragma clu setting C: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
#pragma clu setting D: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9

/// Of 10,000 combinations its contract allows ten.
#pragma clu kernel sparse: out[1], range(1), group(1), require(A == B && B == C && C == D)
kernel void sparse(global int *out) { *out = 1; }

/// By ../clock.c it is quick only in groups of 24, and right only in groups of more than 12.
#pragma clu kernel grouped: out[48], range(48), local(48), require(get_local_size(0) % 12 == 0)
kernel void grouped(global uint *out) { out[get_global_id(0)] += get_local_size(0) > 12; }
