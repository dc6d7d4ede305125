/* ---- The value that a constant has on a device ---- */

/** The sorts of number. */
typedef enum {
    CLU_NUMBER_SIGNED,
    CLU_NUMBER_UNSIGNED,
    CLU_NUMBER_FLOATING
} clu_number_kind;

/** A number of any type. */
typedef struct {
    clu_number_kind kind;
    /** The value of an integer, or else 0. Cast an unsigned one to cl_ulong for its whole range. */
    cl_long integer;
    /** The value, whatever its kind, as near as a double gets. */
    cl_double real;
} clu_number;

/** The value that a macro, enumerator or `constant` variable has at the end of a generated program,
 *  on the device of `queue`. A NULL `queue` is CLU_DEFAULT_Q, `name` is spelled as in the .cl file,
 *  and `options` are as for cluGetProgram().
 *
 *  Asking builds the file once more, or loads that build from the cache, so keep the answer. Gives
 *  CL_INVALID_VALUE if the program has no such number on this device. */
CLU_API_ENTRY clu_number CLU_API_CALL cluGetConstant(const clu_program_info *info,
                                                     cl_command_queue queue, const char *name,
                                                     const char *options, cl_int *errcode_ret);

/** The same for the program that cluGetProgramWith() gives. */
CLU_API_ENTRY clu_number CLU_API_CALL cluGetConstantWith(const clu_program_info *info,
                                                         cl_command_queue queue, const char *name,
                                                         const clu_build_params *build,
                                                         cl_int *errcode_ret);
