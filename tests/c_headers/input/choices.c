/* Uses what follows a choice. It is C and C++ at once. */
#include "choices.h"

#if clug_choices_BITS_32 != 32 || defined(clug_choices_SPARE_32) || defined(clug_choices_SPARE)
#error "a constant has a form for each variant that has it"
#endif

cl_int use(cl_mem memory, cl_program program, clug_Mask_32 mask, clug_Cell_unsigned_int *cell) {
    const clu_enqueue_params params = CLU_DEFAULT_PARAMS;
    const clug_Mask_16 same = mask;
    const cl_float number = clug_choices_SPARE_64;
    const size_t bytes = (size_t)clug_choices_WORDS(program, NULL);
    cell->value = clug_Place_64_LAST;
    return clugEnqueue_gather_Pair_16(clugCreate_gather_Pair_16(NULL), &params, memory, memory,
                                      memory, same) |
           clugEnqueue_pick_16(clugCreate_pick_16(NULL), &params, 1) |
           clugEnqueue_pick_16_(clugCreate_pick_16_(NULL), &params, memory) |
           clugEnqueue_wide_64(clugCreate_wide_64(NULL), &params, 1) |
           clugEnqueue_only_local(clugCreate_only_local(NULL), &params) |
           clugEnqueue_all(clugCreate_all(NULL), &params, 1, &number, NULL, memory, NULL, &bytes,
                           NULL, NULL);
}
