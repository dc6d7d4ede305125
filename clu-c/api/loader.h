/* ---- Loading OpenCL at run time ----
 *
 * With CLU_LOAD_OPENCL defined, clu.c defines OpenCL's functions itself, so a program links no
 * OpenCL library and starts where there is none. The first call of any of them loads the library.
 */

/** Any function. Cast it to its own type to call it. */
typedef void (*clu_function)(void);

/** Gives the OpenCL function of this name, or NULL. Any thread may call it, at any later time. */
typedef clu_function(CLU_CALLBACK *clu_function_finder)(const char *name, void *user_data);

/** Makes OpenCL ready, unless it is. With a NULL `find`, that loads the library which the variable
 *  CLU_OPENCL_LIBRARY names, or else the system's, and gives -1001 if there is none. A host with a
 *  loader of its own passes `find` before the first call of OpenCL. Later, or without
 *  CLU_LOAD_OPENCL, that gives CL_INVALID_OPERATION. */
CLU_API_ENTRY cl_int CLU_API_CALL cluLoadOpenCL(clu_function_finder find, void *user_data);
