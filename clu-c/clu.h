/* The C runtime of clu. Build it with your program: cc main.c clu.c -lOpenCL -pthread
 *
 * Any thread may call any function. Statuses are OpenCL's own codes, and after a failure
 * cluGetLastError() tells what went wrong. Every `errcode_ret` may be NULL. On Windows a path is
 * UTF-8, or else in the user's code page.
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0
 */
#ifndef CLU_H
#define CLU_H

/* A generated header states the interface version it was written for. It works with this runtime
 * if that version lies between these two. */
#define CLU_INTERFACE_VERSION 2
#define CLU_OLDEST_INTERFACE_VERSION 1

#ifndef CL_TARGET_OPENCL_VERSION
#ifdef CL_HPP_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION CL_HPP_TARGET_OPENCL_VERSION
#elif defined(__APPLE__)
#define CL_TARGET_OPENCL_VERSION 120
#else
#define CL_TARGET_OPENCL_VERSION 300
#endif
#endif

/* clCreateCommandQueue is the one way to make a queue that every driver has. */
#ifndef CL_USE_DEPRECATED_OPENCL_1_2_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#endif
#ifndef CL_USE_DEPRECATED_OPENCL_2_0_APIS
#define CL_USE_DEPRECATED_OPENCL_2_0_APIS
#endif

/* The loader defines every function, the oldest too. */
#ifdef CLU_LOAD_OPENCL
#ifndef CL_USE_DEPRECATED_OPENCL_1_0_APIS
#define CL_USE_DEPRECATED_OPENCL_1_0_APIS
#endif
#ifndef CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#endif
#endif

#include "api/private.h"

#include <stddef.h>
#ifdef __APPLE__
#ifndef CL_SILENCE_DEPRECATION
#define CL_SILENCE_DEPRECATION
#endif
#include <OpenCL/opencl.h>
#else
#include <CL/cl.h>
#endif

#ifndef CL_VERSION_1_2
#error "clu needs CL_TARGET_OPENCL_VERSION 120 or later"
#endif

#ifdef _MSC_VER
#define CLU_INLINE __inline
#else
#define CLU_INLINE inline
#endif

/* Define this to export the runtime from a shared library. */
#ifndef CLU_API_ENTRY
#ifdef CLU_PRIVATE
#define CLU_API_ENTRY CLU_HIDDEN
#else
#define CLU_API_ENTRY
#endif
#endif

#ifdef _WIN32
#define CLU_API_CALL __stdcall
#define CLU_CALLBACK __stdcall
#else
#define CLU_API_CALL
#define CLU_CALLBACK
#endif

#ifdef __cplusplus
extern "C" {
#endif

#include "api/loader.h"
#include "api/session.h"
#include "api/enqueue.h"
#include "api/build.h"
#include "api/info.h"
#include "api/contracts.h"
#include "api/kernels.h"
#include "api/choices.h"
#include "api/owned.h"
#include "api/constants.h"
#include "api/precompiled.h"
#include "api/tuning.h"
#include "api/debug.h"
#include "api/half.h"
#include "api/wrappers.h"
#include "api/fields.h"

#ifdef __cplusplus
}
#endif

#endif
