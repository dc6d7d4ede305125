# Written by `clu runtime`, for FetchContent and add_subdirectory(). See clu.cmake.
#
# SPDX-License-Identifier: MIT OR Apache-2.0
cmake_minimum_required(VERSION 3.20)
project(clu C)
include("${CMAKE_CURRENT_LIST_DIR}/clu.cmake")
