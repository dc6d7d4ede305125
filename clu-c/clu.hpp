/* The C++17 side of clu's runtime, on Khronos' CL/opencl.hpp. Link clu.c with your program.
 *
 * It works with any cl::Context and cl::CommandQueue, and needs no cluInitialize(). Its failures
 * are thrown as clu::Error, whether or not CL_HPP_ENABLE_EXCEPTIONS is defined. Under
 * -fno-exceptions, clu::attempt() gives them as values.
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0
 */
#ifndef CLU_HPP
#define CLU_HPP

#if __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#error "clu.hpp needs C++17 or later"
#endif

/* Khronos' default of 2.0 would call functions that a 1.2 driver lacks, and the 2023.02 release
 * does not compile with a minimum of 1.2. */
#ifndef CL_HPP_MINIMUM_OPENCL_VERSION
#define CL_HPP_MINIMUM_OPENCL_VERSION 110
#endif

/* Apple's library ends at OpenCL 1.2, whichever headers Khronos' goes on to include. */
#if !defined(CL_HPP_TARGET_OPENCL_VERSION) && defined(__APPLE__)
#define CL_HPP_TARGET_OPENCL_VERSION 120
#endif

/* Old C headers ignore CL_TARGET_OPENCL_VERSION, so only they can tell what they declare. */
#ifndef CL_HPP_TARGET_OPENCL_VERSION
#if CL_HPP_MINIMUM_OPENCL_VERSION <= 100 && !defined(CL_USE_DEPRECATED_OPENCL_1_0_APIS)
#define CL_USE_DEPRECATED_OPENCL_1_0_APIS
#endif
#if CL_HPP_MINIMUM_OPENCL_VERSION <= 110 && !defined(CL_USE_DEPRECATED_OPENCL_1_1_APIS)
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#endif
#if CL_HPP_MINIMUM_OPENCL_VERSION <= 220 && !defined(CL_USE_DEPRECATED_OPENCL_2_2_APIS)
#define CL_USE_DEPRECATED_OPENCL_2_2_APIS
#endif
#include "clu.h"
#if defined(CL_VERSION_3_0)
#define CL_HPP_TARGET_OPENCL_VERSION 300
#elif defined(CL_VERSION_2_2)
#define CL_HPP_TARGET_OPENCL_VERSION 220
#elif defined(CL_VERSION_2_1)
#define CL_HPP_TARGET_OPENCL_VERSION 210
#elif defined(CL_VERSION_2_0)
#define CL_HPP_TARGET_OPENCL_VERSION 200
#else
#define CL_HPP_TARGET_OPENCL_VERSION 120
#endif
#endif

/* It may rename the functions that Khronos' header calls. */
#ifdef CLU_LOAD_OPENCL
#include "clu.h"
#endif

#include <CL/opencl.hpp>

#include "clu.h"

#include <array>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <functional>
#include <initializer_list>
#include <iterator>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

/* The linker must not take an inline function for one that calls another library's runtime, or that
 * fails in the other way. */
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define CLU_HAS_EXCEPTIONS
#define CLU_NAMESPACE(name) CLU_PRIVATE_NAME(name)
#else
#define CLU_NAMESPACE(name) CLU_PRIVATE_NAME(name##_without_exceptions)
#endif

namespace clu {
#if defined(CLU_PRIVATE) || !defined(CLU_HAS_EXCEPTIONS)
inline namespace CLU_NAMESPACE(runtime) {
#endif

#include "cpp/error.hpp"
#include "cpp/options.hpp"
#include "cpp/failure.hpp"
#include "cpp/session.hpp"
#include "cpp/program.hpp"
#include "cpp/owned.hpp"
#include "cpp/constants.hpp"
#include "cpp/precompiled.hpp"
#include "cpp/tuning.hpp"
#include "cpp/memory.hpp"
#include "cpp/wrap.hpp"
#include "cpp/output.hpp"
#include "cpp/range.hpp"
#include "cpp/value.hpp"
#include "cpp/kernel.hpp"
#include "cpp/functor.hpp"

#if defined(CLU_PRIVATE) || !defined(CLU_HAS_EXCEPTIONS)
}
#endif
} // namespace clu

#include "cpp/enqueue_args.hpp"

#endif
