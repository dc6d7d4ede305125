# Builds OpenCL kernels into CMake targets. After include(DIR/clu.cmake) there are:
#
#   clu_runtime
#     A static library of clu.c. Linking it brings clu.h, clu.hpp and OpenCL.
#
#   clu_add_kernels(<target> <file.cl>...
#                   [CXX] [INCLUDE_DIRS <dir>...] [DEFINES <NAME[=VALUE]>...]
#                   [STD <CL1.2|CL2.0|CL3.0>] [PREFIX <prefix>] [HEADER <name>]
#                   [OPTIONS <option of clu gen>...])
#     Lets the target include file.cl.h, or with CXX file.cl.hpp, and links it to clu_runtime.
#     HEADER gives a single file's header another name.
#
# The clu command is sought on the PATH. Set CLU_EXECUTABLE to use another.
#
# SPDX-License-Identifier: MIT OR Apache-2.0

if(CMAKE_VERSION VERSION_LESS 3.20)
  message(FATAL_ERROR "clu.cmake needs CMake 3.20 or later")
endif()
cmake_policy(PUSH)
cmake_policy(VERSION 3.20...3.25)

if(NOT TARGET clu_runtime)
  enable_language(C)
  find_package(OpenCL REQUIRED)
  find_package(Threads REQUIRED)
  add_library(clu_runtime STATIC "${CMAKE_CURRENT_LIST_DIR}/clu.c")
  target_compile_features(clu_runtime PRIVATE c_std_99)
  target_include_directories(clu_runtime PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_LIST_DIR}>")
  target_link_libraries(clu_runtime PUBLIC OpenCL::OpenCL Threads::Threads)
  set_target_properties(clu_runtime PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

find_program(CLU_EXECUTABLE clu HINTS "${CMAKE_CURRENT_LIST_DIR}" PATHS "$ENV{HOME}/.cargo/bin"
             DOC "The clu command, which generates the headers")

function(clu_add_kernels target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "CXX" "STD;PREFIX;HEADER" "INCLUDE_DIRS;DEFINES;OPTIONS")
  list(LENGTH arg_UNPARSED_ARGUMENTS file_count)
  if(NOT CLU_EXECUTABLE)
    message(FATAL_ERROR "clu_add_kernels: the clu command was not found. "
                        "Put it on the PATH, or set CLU_EXECUTABLE.")
  elseif(NOT TARGET "${target}")
    message(FATAL_ERROR "clu_add_kernels: there is no target named ${target}")
  elseif(file_count EQUAL 0)
    message(FATAL_ERROR "clu_add_kernels: no .cl file is given. Files come before all options.")
  elseif(DEFINED arg_HEADER AND file_count GREATER 1)
    message(FATAL_ERROR "clu_add_kernels: HEADER names the header of one file, not of several")
  endif()

  set(options ${arg_OPTIONS})
  foreach(folder IN LISTS arg_INCLUDE_DIRS)
    cmake_path(ABSOLUTE_PATH folder)
    list(APPEND options "-I${folder}")
  endforeach()
  foreach(definition IN LISTS arg_DEFINES)
    list(APPEND options "-D${definition}")
  endforeach()
  if(DEFINED arg_STD)
    list(APPEND options --std "${arg_STD}")
  endif()
  if(DEFINED arg_PREFIX)
    list(APPEND options --prefix "${arg_PREFIX}")
  endif()

  get_target_property(target_dir ${target} BINARY_DIR)
  set(header_dir "${target_dir}/clu_kernels/${target}")
  # Intel's CLU calls a C++ header file.cl.h too. That name is served from a folder that is searched
  # last, so that a C header of the same file comes first.
  set(fallback_dir "${header_dir}/fallback")
  file(MAKE_DIRECTORY "${fallback_dir}")

  foreach(source IN LISTS arg_UNPARSED_ARGUMENTS)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(GET source FILENAME name)
    if(DEFINED arg_HEADER)
      set(header "${arg_HEADER}")
    elseif(arg_CXX)
      set(header "${name}.hpp")
      file(CONFIGURE OUTPUT "${fallback_dir}/${name}.h" CONTENT "#include \"../@header@\"\n" @ONLY)
    else()
      set(header "${name}.h")
    endif()
    _clu_add_header(${target} "${source}" "${header_dir}/${header}" ${arg_CXX} "${options}")
  endforeach()

  # Through properties, since target_link_libraries() would have to match the caller's signature.
  foreach(scope "" INTERFACE_)
    set_property(TARGET ${target} APPEND PROPERTY ${scope}LINK_LIBRARIES clu_runtime)
    set_property(TARGET ${target} APPEND PROPERTY ${scope}INCLUDE_DIRECTORIES
                 "$<BUILD_INTERFACE:${header_dir}>" "$<BUILD_INTERFACE:${fallback_dir}>")
    if(arg_CXX)
      set_property(TARGET ${target} APPEND PROPERTY ${scope}COMPILE_FEATURES cxx_std_17)
    endif()
  endforeach()
endfunction()

function(_clu_add_header target source header is_cxx options)
  cmake_path(GET header FILENAME name)
  cmake_path(GET header PARENT_PATH folder)
  get_property(headers GLOBAL PROPERTY "CLU_HEADERS_${target}")
  if(header IN_LIST headers)
    message(FATAL_ERROR "clu_add_kernels: ${target} already has a header named ${name}. "
                        "Give ${source} another with HEADER.")
  endif()
  set_property(GLOBAL APPEND PROPERTY "CLU_HEADERS_${target}" "${header}")
  list(LENGTH headers number)
  set(language c)
  if(is_cxx)
    set(language cpp)
  endif()

  file(MAKE_DIRECTORY "${folder}")
  # clu leaves an unchanged header alone. Untouched, it would look stale to Make ever after.
  add_custom_command(
    OUTPUT "${header}"
    COMMAND "${CLU_EXECUTABLE}" gen "${source}" --lang ${language} -o "${header}"
            --depfile "${header}.d" ${options}
    COMMAND "${CMAKE_COMMAND}" -E touch "${header}"
    DEPENDS "${source}" "${CLU_EXECUTABLE}"
    DEPFILE "${header}.d"
    COMMENT "Generating ${name}"
    VERBATIM COMMAND_EXPAND_LISTS)
  # A target of its own, since the caller's may belong to another folder.
  add_custom_target(${target}_clu_${number} DEPENDS "${header}")
  add_dependencies(${target} ${target}_clu_${number})
endfunction()

cmake_policy(POP)
