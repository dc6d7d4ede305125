#define GAIN_BUILDING
#include "gain.h"

#include "gain.cl.h"

static clug_amplify amplify;

int gain_open(void) {
    /* The runtime is private, so this default context is the library's alone. */
    cl_int status = cluInitialize(NULL);
    if (status != CL_SUCCESS) return status;
    amplify = clugCreate_amplify(&status);
    if (status != CL_SUCCESS) cluRelease();
    return status;
}

int gain_apply(float *samples, size_t count, float factor) {
    const size_t size = count * sizeof *samples;
    cl_int status = CL_SUCCESS;
    cl_mem buffer = cluCreateBuffer(NULL, CL_MEM_COPY_HOST_PTR, size, samples, &status);
    if (!buffer) return status;

    clu_enqueue_params params = CLU_DEFAULT_PARAMS;
    status = clugEnqueue_amplify(amplify, &params, factor, buffer);
    if (status == CL_SUCCESS)
        status = clEnqueueReadBuffer(CLU_DEFAULT_Q, buffer, CL_TRUE, 0, size, samples, 0, NULL, NULL);
    clReleaseMemObject(buffer);
    return status;
}

void gain_close(void) {
    clugRelease_amplify(&amplify);
    cluRelease();
}

const char *gain_error(void) { return cluGetLastError(); }
