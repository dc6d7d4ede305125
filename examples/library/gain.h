/* Amplifies samples on an OpenCL device. Its users need neither OpenCL's headers nor its library. */
#ifndef GAIN_H
#define GAIN_H

#include <stddef.h>

#if defined(GAIN_BUILDING) && defined(_WIN32)
#define GAIN_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define GAIN_API __attribute__((visibility("default")))
#else
#define GAIN_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Opens a device and builds the kernel. This and gain_apply() give 0, or else see gain_error(). */
GAIN_API int gain_open(void);

/* Multiplies `count` samples by `factor`. */
GAIN_API int gain_apply(float *samples, size_t count, float factor);

/* Frees all that gain_open() made. The library may then be unloaded. */
GAIN_API void gain_close(void);

/* Why this thread's latest failed call failed. */
GAIN_API const char *gain_error(void);

#ifdef __cplusplus
}
#endif

#endif
