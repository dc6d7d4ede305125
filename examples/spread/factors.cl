#pragma clu kernel smallest_factors: factors[length(factors)], range(length(factors))

/// Finds the smallest prime factor of each number from `first` on, by trial division.
kernel void smallest_factors(uint first, global uint *factors) {
    uint number = first + get_global_id(0), factor = number;
    for (uint divisor = 2; (ulong)divisor * divisor <= number; divisor++) {
        if (number % divisor == 0) {
            factor = divisor;
            break;
        }
    }
    factors[get_global_id(0)] = factor;
}
