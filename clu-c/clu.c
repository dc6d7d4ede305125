/* The C runtime of clu; see clu.h. It is C99, and compiles as C++ too.
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0
 */
#ifdef _WIN32
#ifndef _CRT_SECURE_NO_WARNINGS
#define _CRT_SECURE_NO_WARNINGS
#endif
#if defined(__MINGW32__) && !defined(__USE_MINGW_ANSI_STDIO)
#define __USE_MINGW_ANSI_STDIO 1
#endif
#else
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L
#endif
#if defined(__APPLE__) && !defined(_DARWIN_C_SOURCE)
#define _DARWIN_C_SOURCE
#endif
#endif

#include "clu.h"

#if CLU_INTERFACE_VERSION != 2
#error "clu.h and clu.c come from different releases: run `clu runtime` again"
#endif

#include <errno.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "src/system.c"
#include "src/slots.c"
#include "src/pin.c"
#include "src/text.c"
#include "src/error.c"
#include "src/environment.c"
#include "src/loader.c"
#include "src/names.c"
#include "src/half.c"
#include "src/info.c"
#include "src/quirks.c"
#include "src/remote.c"
#include "src/devices.c"
#include "src/debug/modes.c"
#include "src/debug/spares.c"
#include "src/queues.c"
#include "src/debug/profile.c"
#include "src/exit.c"
#include "src/session.c"
#include "src/buffers.c"
#include "src/memory.c"
#include "src/events.c"
#include "src/lines.c"
#include "src/checks/row.c"
#include "src/checks/first_release.c"
#include "src/checks/table.c"
#include "src/messages.c"
#include "src/log.c"
#include "src/options.c"
#include "src/compile.c"
#include "src/attempts.c"
#include "src/signature.c"
#include "src/choices/select.c"
#include "src/choices/added.c"
#include "src/choices/combination.c"
#include "src/split.c"
#include "src/verify.c"
#include "src/range.c"
#include "src/clubin/hash.c"
#include "src/registry.c"
#include "src/cache/files.c"
#include "src/cache/posix.c"
#include "src/cache/windows.c"
#include "src/cache/settings.c"
#include "src/cache/folder.c"
#include "src/clubin/wire.c"
#include "src/clubin/kernel.c"
#include "src/clubin/read.c"
#include "src/clubin/write.c"
#include "src/clubin/file.c"
#include "src/clubin/restore.c"
#include "src/cache/entries.c"
#include "src/clubin/kept.c"
#include "src/obtain.c"
#include "src/per_device.c"
#include "src/programs.c"
#include "src/owned.c"
#include "src/constants.c"
#include "src/build.c"
#include "src/reports.c"
#include "src/arguments.c"
#include "src/limits.c"
#include "src/tuning/file.c"
#include "src/tuning/picks.c"
#include "src/tuning/load.c"
#include "src/tuning/detour.c"
#include "src/contract/facts.c"
#include "src/contract/extents.c"
#include "src/contract/sharing.c"
#include "src/contract/groups.c"
#include "src/contract/check.c"
#include "src/enqueue.c"
#include "src/debug/guard.c"
#include "src/debug/compare.c"
#include "src/debug/stray.c"
#include "src/debug/trace.c"
#include "src/debug/watch.c"
#include "src/launch.c"
