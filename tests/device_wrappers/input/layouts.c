/* fields.inc holds FIELD(place, value) for each field. It prints those that come back wrong. */
#include <stdio.h>

#include "layouts.h"

int main(void) {
    static clug_All storage;
    clug_All *all = &storage;
    const clug_Body seed = {.mass = 10, .pos = {.s = {0, 0, 100}}, .charge = 1000};
    const cl_float3 shift = {.s = {0, 0, 10000}};
    cl_int results[2] = {-1, 0};
    int i = 0;
#define FIELD(place, value) place = value;
#include "fields.inc"
#undef FIELD

    cl_int status = cluInitialize(NULL);
    cl_mem records = clCreateBuffer(CLU_CONTEXT, CL_MEM_COPY_HOST_PTR, sizeof *all, all, NULL);
    cl_mem wrong = clCreateBuffer(CLU_CONTEXT, CL_MEM_COPY_HOST_PTR, sizeof results, results, NULL);
    clu_enqueue_params params = CLU_DEFAULT_PARAMS;
    params.nd_range = CLU_ND1(1);
    clug_trip trip = clugCreate_trip(&status);
    if (status || clugEnqueue_trip(trip, &params, records, wrong, 1, seed, shift)) {
        fputs(cluGetLastError(), stderr);
        return 1;
    }
    clEnqueueReadBuffer(CLU_DEFAULT_Q, records, CL_TRUE, 0, sizeof *all, all, 0, NULL, NULL);
    clEnqueueReadBuffer(CLU_DEFAULT_Q, wrong, CL_TRUE, 0, sizeof results, results, 0, NULL, NULL);

    i = 1;
#define FIELD(place, value) \
    if (place != value) printf("%s is not %s\n", #place, #value);
#include "fields.inc"
    printf("misread on the device: %d; by value: %d\n", results[0], results[1]);
    cluRelease();
    return 0;
}
