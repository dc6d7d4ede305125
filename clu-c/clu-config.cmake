# What find_package(clu) reads. See clu.cmake.
#
# SPDX-License-Identifier: MIT OR Apache-2.0
include("${CMAKE_CURRENT_LIST_DIR}/clu.cmake")
