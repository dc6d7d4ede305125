// Stands in for Microsoft's C++ library, which cannot be installed here. mingw-w64's needs the macros
// of GCC, so it is read first. What follows sees only the macros of clang in its MSVC mode.
#ifdef _MSC_VER
#include <_mingw.h>
#define __MINGW_IMPORT extern __declspec(dllimport)

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <functional>
#include <intrin.h>
#include <iterator>
#include <malloc.h>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#undef __GNUC__
#undef __MINGW32__
#undef __MINGW64__
#undef __STRICT_ANSI__
#endif
