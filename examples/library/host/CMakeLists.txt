# After installing the library:
#   cmake -B build -DCMAKE_PREFIX_PATH=$PWD/../prefix && cmake --build build && build/host build/*.so
cmake_minimum_required(VERSION 3.20)
project(host C)
find_package(gain REQUIRED)

add_executable(host main.c)
target_link_libraries(host PRIVATE ${CMAKE_DL_LIBS})
# Two files, as if two makers had each put the library in a plug-in.
add_custom_command(
  TARGET host POST_BUILD
  COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:gain::gain>" first.so
  COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:gain::gain>" second.so
  VERBATIM)
