/* ---- Half precision ---- */

/** The half nearest to `value`, or infinity if it is too large. Ties go to the even one. A cl_half
 *  holds bits, so assigning 2.5f to one gives the bits 0x0002, and not this. */
CLU_API_ENTRY cl_half CLU_API_CALL cluFloatToHalf(cl_float value);

/** The value of a half, which a float holds exactly. */
CLU_API_ENTRY cl_float CLU_API_CALL cluHalfToFloat(cl_half bits);
