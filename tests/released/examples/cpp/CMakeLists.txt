# cmake -B build && cmake --build build && build/heat
# Add -DCLU_EXECUTABLE=PATH if the clu command is not on the PATH.
cmake_minimum_required(VERSION 3.20)
project(heat CXX)

# A project can also keep the runtime's four files in its own tree.
find_program(CLU_EXECUTABLE clu REQUIRED)
execute_process(COMMAND "${CLU_EXECUTABLE}" runtime -o "${CMAKE_BINARY_DIR}/clu"
                COMMAND_ERROR_IS_FATAL ANY)
include("${CMAKE_BINARY_DIR}/clu/clu.cmake")

add_executable(heat main.cpp)
clu_add_kernels(heat heat.cl CXX)
if(NOT MSVC)
  target_compile_options(heat PRIVATE -Wall -Wextra -pedantic -Werror)
endif()
