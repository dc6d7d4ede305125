// The source of wrappers.rs.
typedef struct { char tag; float value; } Cell;
typedef union { uint bits; float2 pair; } Word;
typedef enum { OFF, ON } Switch;

kernel __attribute__((reqd_work_group_size(1, 1, 1)))
void scale(global Cell *restrict cells, constant float *factor, int index, local float *scratch)
{
    *scratch = *factor;
    cells[index].value *= *scratch;
}

kernel void objects(volatile global void *blob, global const half *halves, Word word, Switch state,
                    read_only image2d_t source, write_only image1d_t target, sampler_t sampler) {}
