/* ---- Half precision. Khronos' CL/cl_half.h has this too, but not every SDK has that. ---- */

/* `bits` over 2 to the power of `shift`, with ties to even. */
static cl_uint clu_shift_rounding(cl_uint bits, cl_uint shift) {
    return (bits + (1U << (shift - 1)) - 1 + (bits >> shift & 1)) >> shift;
}

cl_half CLU_API_CALL cluFloatToHalf(cl_float value) {
    cl_uint bits;
    memcpy(&bits, &value, sizeof bits);
    const cl_uint size = bits & 0x7fffffff;
    const cl_uint exponent = size >> 23;
    const cl_uint fraction = size & 0x7fffff;
    cl_uint half = 0;
    if (size > 0x7f800000) {
        half = 0x7e00 | fraction >> 13; /* NaN */
    } else if (exponent >= 127 + 16) {
        half = 0x7c00;
    } else if (exponent >= 127 - 14) {
        /* A carry goes into the exponent, up to infinity. */
        half = clu_shift_rounding(size - ((127U - 15) << 23), 13);
    } else if (exponent >= 127 - 25) {
        half = clu_shift_rounding(fraction | 0x800000, 126 - exponent); /* subnormal */
    }
    return (cl_half)((bits >> 16 & 0x8000) | half);
}

cl_float CLU_API_CALL cluHalfToFloat(cl_half bits) {
    const cl_uint size = bits & 0x7fffU;
    cl_float value = (cl_float)size / 16777216.0F; /* Subnormals count in steps of 2^-24. */
    if (size >= 0x400) {
        const cl_uint rebias = size >= 0x7c00 ? 255 - 31 : 127 - 15;
        const cl_uint wide = (size << 13) + (rebias << 23);
        memcpy(&value, &wide, sizeof value);
    }
    return bits & 0x8000 ? -value : value;
}
