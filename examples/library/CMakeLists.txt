# cmake -B build && cmake --build build && cmake --install build --prefix prefix
# Add -DCLU_EXECUTABLE=PATH if the clu command is not on the PATH. host/ uses the result.
cmake_minimum_required(VERSION 3.20)
project(gain C)

find_program(CLU_EXECUTABLE clu REQUIRED)
execute_process(COMMAND "${CLU_EXECUTABLE}" runtime -o "${CMAKE_BINARY_DIR}/clu"
                COMMAND_ERROR_IS_FATAL ANY)
set(CLU_LOAD_OPENCL ON)
include("${CMAKE_BINARY_DIR}/clu/clu.cmake")

add_library(gain SHARED gain.c)
clu_add_kernels(gain PRIVATE gain.cl)
set_target_properties(gain PROPERTIES PUBLIC_HEADER gain.h)
if(NOT MSVC)
  target_compile_options(gain PRIVATE -Wall -Wextra -pedantic -Werror)
endif()

install(TARGETS gain EXPORT gain-config INCLUDES DESTINATION include)
install(EXPORT gain-config NAMESPACE gain:: DESTINATION lib/cmake/gain)
