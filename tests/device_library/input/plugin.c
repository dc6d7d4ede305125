/* A plug-in with a private runtime, for host.c and windows_host.c. */
#include "bump.h"

/* Leaves a message on the calling thread, and gives whether it can be read. */
int plugin_fail(void) { return !cluGetContext() && *cluGetLastError(); }

const char *plugin_error(void) { return cluGetLastError(); }

int plugin_use_loader(clu_function_finder find, void *user_data) {
    return cluLoadOpenCL(find, user_data);
}

/* Calls OpenCL before any function of clu.h. */
int plugin_call_opencl(void) {
    cl_int status = CL_SUCCESS;
    cl_context context = clCreateContextFromType(NULL, CL_DEVICE_TYPE_ALL, NULL, NULL, &status);
    if (context) clReleaseContext(context);
    return status;
}

/* Gives 2 if all goes well, and else a status. */
int plugin_run(void) {
    cl_int cell = 1;
    cl_int status = cluInitialize(NULL);
    if (status != CL_SUCCESS) return status;
    clug_bump bump = clugCreate_bump(&status);
    cl_mem cells = clCreateBuffer(CLU_CONTEXT, CL_MEM_COPY_HOST_PTR, sizeof cell, &cell, NULL);
    clu_enqueue_params params = CLU_DEFAULT_PARAMS;
    params.nd_range = CLU_ND1(1);
    if (status == CL_SUCCESS) status = clugEnqueue_bump(bump, &params, cells);
    /* More queues than the runtime has static room for. These launches are empty. */
    cl_command_queue queues[6];
    params.nd_range = CLU_ND1(0);
    for (int i = 0; i < 6; i++) {
        queues[i] = clCreateCommandQueue(CLU_CONTEXT, cluGetDevice(CL_DEVICE_TYPE_DEFAULT), 0, NULL);
        params.queue = queues[i];
        if (status == CL_SUCCESS) status = clugEnqueue_bump(bump, &params, cells);
    }
    for (int i = 0; i < 6; i++) clReleaseCommandQueue(queues[i]);
    clEnqueueReadBuffer(CLU_DEFAULT_Q, cells, CL_TRUE, 0, sizeof cell, &cell, 0, NULL, NULL);
    clReleaseMemObject(cells);
    clugRelease_bump(&bump);
    cluRelease();
    return status == CL_SUCCESS ? cell : status;
}

/* Runs the kernel in the host's context, with no default one. */
int plugin_run_in(cl_context context, cl_device_id device, cl_command_queue queue, cl_mem cells) {
    cl_int status = CL_SUCCESS;
    cl_program program = cluCreateProgram(clugInfo_bump_h(), context, 1, &device, NULL, &status);
    clug_bump bump = clugCreateFrom_bump(program, &status);
    const clu_enqueue_params params = {CLU_ND1(1), queue, 0, NULL, NULL};
    if (status == CL_SUCCESS) status = clugEnqueue_bump(bump, &params, cells);
    clugRelease_bump(&bump);
    cluReleaseProgram(program);
    return status;
}

cl_mem plugin_aligned_buffer(void) {
    cl_mem buffer = NULL;
    if (cluInitialize(NULL) == CL_SUCCESS) buffer = cluCreateAlignedBuffer(0, 64, NULL, NULL);
    cluRelease();
    return buffer;
}
