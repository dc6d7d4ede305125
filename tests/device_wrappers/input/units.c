#include <assert.h>

#include "mark.h"

clug_mark first(void), again(void), other(void);

static cl_int launch(clug_mark kernel) {
    cl_int mark = 0;
    cl_mem out = clCreateBuffer(CLU_CONTEXT, 0, sizeof mark, NULL, NULL);
    clu_enqueue_params params = CLU_DEFAULT_PARAMS;
    params.nd_range = CLU_ND1(1);
    assert(clugEnqueue_mark(kernel, &params, out) == CL_SUCCESS);
    clEnqueueReadBuffer(CLU_DEFAULT_Q, out, CL_TRUE, 0, sizeof mark, &mark, 0, NULL, NULL);
    clReleaseMemObject(out);
    return mark;
}

int main(void) {
    assert(cluInitialize(NULL) == CL_SUCCESS);
    clug_mark a = first(), b = again(), c = other();
    assert(a.m_program == b.m_program && a.m_program == clugGet_mark_h(NULL));
    assert(a.m_kernel != b.m_kernel && a.m_program != c.m_program);
    assert(launch(a) == 1 && launch(c) == 2);

    assert(clugRelease_mark(&a) == CL_SUCCESS && !a.m_kernel);
    assert(clugRelease_mark(&a) == CL_SUCCESS && clugRelease_mark(NULL) == CL_SUCCESS);
    assert(launch(b) == 1);
    assert(clReleaseKernel(b.m_kernel) == CL_SUCCESS && clugRelease_mark(&c) == CL_SUCCESS);
    cluRelease();
    return 0;
}
