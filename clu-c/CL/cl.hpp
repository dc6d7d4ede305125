/* Written by `clu runtime`, for programs that include Khronos' retired C++ header, as those of
 * Intel's CLU do. It gives them CL/opencl.hpp.
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0
 */

/* A system that still has the real header keeps it. */
#if defined(__GNUC__) && defined(__has_include_next)
#pragma GCC system_header
#if __has_include_next(<CL/cl.hpp>)
#include_next <CL/cl.hpp>
#endif
#endif

#ifndef CL_HPP_

#if defined(__CL_ENABLE_EXCEPTIONS) && !defined(CL_HPP_ENABLE_EXCEPTIONS)
#define CL_HPP_ENABLE_EXCEPTIONS
#endif
/* cl::size_t<3>, and cl::Program::Sources as pairs of text and length. */
#ifndef CL_HPP_ENABLE_SIZE_T_COMPATIBILITY
#define CL_HPP_ENABLE_SIZE_T_COMPATIBILITY
#endif
#ifndef CL_HPP_ENABLE_PROGRAM_CONSTRUCTION_FROM_ARRAY_COMPATIBILITY
#define CL_HPP_ENABLE_PROGRAM_CONSTRUCTION_FROM_ARRAY_COMPATIBILITY
#endif

#include "../clu.hpp"

#endif
