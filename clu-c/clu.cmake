# Builds OpenCL kernels into CMake targets. After include(DIR/clu.cmake) there are:
#
#   clu_runtime
#     A static library of clu.c. Linking it brings clu.h, clu.hpp and OpenCL.
#
#   clu_add_kernels(<target> [PRIVATE] <file.cl>...
#                   [CXX] [INCLUDE_DIRS <dir>...] [DEFINES <NAME[=VALUE]>...]
#                   [INCLUDE_FILES <file>...] [USE_TYPES <NAME=TYPE>...] [CHECK_FIELDS] [SPLIT]
#                   [STD <CL1.2|CL2.0|CL3.0>] [PREFIX <prefix>] [HEADER <name>]
#                   [OPTIONS <option of clu gen>...])
#     Lets the target include file.cl.h, or with CXX file.cl.hpp, and links it to clu_runtime.
#     HEADER gives a single file's header another name. With PRIVATE the target gets a runtime of
#     its own instead, which its users do not see; then the files may be left out.
#     With SPLIT, a kernel's first use builds only that kernel and what it calls.
#
# Set CLU_LOAD_OPENCL before the include to link no OpenCL library, and load it at run time.
# The clu command is sought on the PATH. Set CLU_EXECUTABLE to use another.
#
# SPDX-License-Identifier: MIT OR Apache-2.0

if(CMAKE_VERSION VERSION_LESS 3.20)
  message(FATAL_ERROR "clu.cmake needs CMake 3.20 or later")
endif()
cmake_policy(PUSH)
cmake_policy(VERSION 3.20...3.25)

# Through properties, since target_link_libraries() would have to match the caller's signature.
function(_clu_append target property)
  set_property(TARGET ${target} APPEND PROPERTY ${property} ${ARGN})
endfunction()

# Gives the target what clu.c needs, and writes what its users must link to `out_libraries`. An
# installed target names nothing that its users would have to find first.
function(_clu_use_opencl target out_libraries)
  get_property(libraries GLOBAL PROPERTY CLU_THREAD_LIBRARIES)
  get_target_property(target_dir ${target} SOURCE_DIR)
  set(built "${OpenCL_LIBRARY}")
  set(installed OpenCL)
  if(APPLE)
    set(installed "-framework OpenCL")
  endif()
  # An imported target is known only in the folder that found it, and below.
  if(TARGET OpenCL::OpenCL AND target_dir STREQUAL CMAKE_CURRENT_SOURCE_DIR AND NOT CLU_LOAD_OPENCL)
    set(built OpenCL::OpenCL)
  else()
    target_include_directories(${target} SYSTEM ${ARGN} "$<BUILD_INTERFACE:${OpenCL_INCLUDE_DIR}>")
  endif()
  if(CLU_LOAD_OPENCL)
    target_compile_definitions(${target} ${ARGN} CLU_LOAD_OPENCL)
    list(APPEND libraries ${CMAKE_DL_LIBS})
  else()
    list(APPEND libraries "$<BUILD_INTERFACE:${built}>"
         "$<INSTALL_INTERFACE:$<IF:$<TARGET_EXISTS:OpenCL::OpenCL>,OpenCL::OpenCL,${installed}>>")
  endif()
  _clu_append(${target} LINK_LIBRARIES ${libraries})
  set(${out_libraries} "${libraries}" PARENT_SCOPE)
endfunction()

if(NOT TARGET clu_runtime)
  enable_language(C)
  find_package(Threads REQUIRED)
  set_property(GLOBAL PROPERTY CLU_THREAD_LIBRARIES ${CMAKE_THREAD_LIBS_INIT})
  if(CLU_LOAD_OPENCL)
    find_package(OpenCL QUIET)
    if(NOT OpenCL_INCLUDE_DIR)
      message(FATAL_ERROR "clu needs OpenCL's headers: install them, or set OpenCL_INCLUDE_DIR")
    endif()
  else()
    find_package(OpenCL REQUIRED)
  endif()
  add_library(clu_runtime STATIC "${CMAKE_CURRENT_LIST_DIR}/clu.c")
  target_compile_features(clu_runtime PRIVATE c_std_99)
  target_include_directories(clu_runtime PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_LIST_DIR}>")
  set_target_properties(clu_runtime PROPERTIES POSITION_INDEPENDENT_CODE ON)
  _clu_use_opencl(clu_runtime _clu_libraries PUBLIC)
  _clu_append(clu_runtime INTERFACE_LINK_LIBRARIES ${_clu_libraries})
endif()

find_program(CLU_EXECUTABLE clu HINTS "${CMAKE_CURRENT_LIST_DIR}" "${CMAKE_CURRENT_LIST_DIR}/../../bin"
             PATHS "$ENV{HOME}/.cargo/bin" DOC "The clu command, which generates the headers")

function(_clu_share_runtime target)
  _clu_append(${target} LINK_LIBRARIES clu_runtime)
  get_target_property(type ${target} TYPE)
  if(type STREQUAL "SHARED_LIBRARY")
    # It holds the runtime, so it can be installed alone.
    _clu_append(${target} INTERFACE_LINK_LIBRARIES "$<BUILD_INTERFACE:clu_runtime>")
  else()
    _clu_append(${target} INTERFACE_LINK_LIBRARIES clu_runtime)
  endif()
endfunction()

function(_clu_embed_runtime target)
  set(source "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/clu.c")
  string(MAKE_C_IDENTIFIER "${PROJECT_NAME}_${target}" name)
  target_sources(${target} PRIVATE "${source}")
  target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  target_compile_definitions(${target} PRIVATE "CLU_PRIVATE=${name}")
  set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES
                              SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
  get_target_property(target_dir ${target} SOURCE_DIR)
  get_directory_property(has_c DIRECTORY "${target_dir}" DEFINITION CMAKE_C_COMPILER_LOADED)
  if(has_c)
    target_compile_features(${target} PRIVATE c_std_99)
  else()
    set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES LANGUAGE CXX)
  endif()
  _clu_use_opencl(${target} libraries PRIVATE)
  get_target_property(type ${target} TYPE)
  if(type MATCHES "STATIC|OBJECT")
    list(TRANSFORM libraries REPLACE ".+" "$<LINK_ONLY:\\0>")
    _clu_append(${target} INTERFACE_LINK_LIBRARIES ${libraries})
  endif()
  # The shared runtime is then built only if something links it.
  set_target_properties(clu_runtime PROPERTIES EXCLUDE_FROM_ALL ON)
endfunction()

function(_clu_add_runtime target is_private)
  get_property(earlier TARGET ${target} PROPERTY CLU_RUNTIME_IS_PRIVATE)
  set_property(TARGET ${target} PROPERTY CLU_RUNTIME_IS_PRIVATE ${is_private})
  if(DEFINED earlier)
    if(NOT earlier STREQUAL is_private)
      message(FATAL_ERROR "clu_add_kernels: give PRIVATE in all calls for ${target}, or in none")
    endif()
  elseif(is_private)
    _clu_embed_runtime(${target})
  else()
    _clu_share_runtime(${target})
  endif()
endfunction()

# Appends `flag` joined to each of `items` to the caller's `options`. A generator expression may
# give any number of items, so such a list is kept in a property until it can be evaluated.
function(_clu_add_options target flag items)
  if(items MATCHES "\\$<")
    string(MD5 key "${items}")
    set_property(TARGET ${target} PROPERTY CLU_LIST_${key} "${items}")
    set(list "$<TARGET_GENEX_EVAL:${target},$<TARGET_PROPERTY:${target},CLU_LIST_${key}>>")
    set(joined "$<JOIN:${list},$<SEMICOLON>${flag}>")
    set(items "$<$<NOT:$<STREQUAL:${joined},>>:${flag}${joined}>")
  else()
    list(FILTER items EXCLUDE REGEX "^$")
    list(TRANSFORM items PREPEND "${flag}")
  endif()
  set(options ${options} ${items} PARENT_SCOPE)
endfunction()

function(clu_add_kernels target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "PRIVATE;CXX;CHECK_FIELDS;SPLIT" "STD;PREFIX;HEADER"
                        "INCLUDE_DIRS;INCLUDE_FILES;DEFINES;USE_TYPES;OPTIONS")
  list(LENGTH arg_UNPARSED_ARGUMENTS file_count)
  if(file_count GREATER 0 AND NOT CLU_EXECUTABLE)
    message(FATAL_ERROR "clu_add_kernels: the clu command was not found. "
                        "Put it on the PATH, or set CLU_EXECUTABLE.")
  elseif(NOT TARGET "${target}")
    message(FATAL_ERROR "clu_add_kernels: there is no target named ${target}")
  elseif(file_count EQUAL 0 AND NOT arg_PRIVATE)
    message(FATAL_ERROR "clu_add_kernels: no .cl file is given. Files come before all options.")
  elseif(DEFINED arg_HEADER AND file_count GREATER 1)
    message(FATAL_ERROR "clu_add_kernels: HEADER names the header of one file, not of several")
  endif()

  set(options ${arg_OPTIONS})
  set(folders "")
  foreach(folder IN LISTS arg_INCLUDE_DIRS)
    if(NOT folder MATCHES "^\\$<")
      cmake_path(ABSOLUTE_PATH folder)
    endif()
    list(APPEND folders "${folder}")
  endforeach()
  _clu_add_options(${target} -I "${folders}")
  _clu_add_options(${target} -D "${arg_DEFINES}")
  set(fragments "")
  foreach(fragment IN LISTS arg_INCLUDE_FILES)
    cmake_path(ABSOLUTE_PATH fragment NORMALIZE)
    list(APPEND fragments "${fragment}")
    list(APPEND options -include "${fragment}")
  endforeach()
  foreach(pair IN LISTS arg_USE_TYPES)
    list(APPEND options --use-type "${pair}")
  endforeach()
  if(arg_SPLIT)
    list(APPEND options --split)
  endif()
  if(arg_CHECK_FIELDS)
    list(APPEND options --check-fields)
  endif()
  if(DEFINED arg_STD)
    list(APPEND options --std "${arg_STD}")
  endif()
  if(DEFINED arg_PREFIX)
    list(APPEND options --prefix "${arg_PREFIX}")
  endif()

  get_target_property(target_dir ${target} BINARY_DIR)
  set(header_dir "${target_dir}/clu_kernels/${target}")
  get_property(has_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(has_configurations AND options MATCHES "\\$<")
    string(APPEND header_dir "/$<CONFIG>")
  endif()
  # Intel's CLU calls a C++ header file.cl.h too. That name is served from a folder that is searched
  # last, so that a C header of the same file comes first.
  set(fallback_dir "${header_dir}/fallback")
  if(NOT fallback_dir MATCHES "\\$<")
    file(MAKE_DIRECTORY "${fallback_dir}")
  endif()

  foreach(source IN LISTS arg_UNPARSED_ARGUMENTS)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(GET source FILENAME name)
    if(DEFINED arg_HEADER)
      set(header "${arg_HEADER}")
    elseif(arg_CXX)
      set(header "${name}.hpp")
      file(GENERATE OUTPUT "${fallback_dir}/${name}.h" CONTENT "#include \"../${header}\"\n")
    else()
      set(header "${name}.h")
    endif()
    _clu_add_header(${target} "${source}" "${header_dir}/${header}" ${arg_CXX} "${options}"
                    "${fragments}")
  endforeach()

  _clu_add_runtime(${target} ${arg_PRIVATE})
  foreach(scope "" INTERFACE_)
    if(scope AND arg_PRIVATE)
      break()
    endif()
    _clu_append(${target} ${scope}INCLUDE_DIRECTORIES
                "$<BUILD_INTERFACE:${header_dir}>" "$<BUILD_INTERFACE:${fallback_dir}>")
    if(arg_CXX)
      _clu_append(${target} ${scope}COMPILE_FEATURES cxx_std_17)
    endif()
  endforeach()
endfunction()

function(_clu_add_header target source header is_cxx options fragments)
  cmake_path(GET header FILENAME name)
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

  # Relative, so that a `=` in the build folder's path stays out of the depfile's target.
  cmake_path(RELATIVE_PATH header BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" OUTPUT_VARIABLE output)
  # For Make, CMake adds each depfile to this list and never drops a name, so a header that was
  # renamed would stay missing. Without the list it reads the depfile afresh.
  set(stale "CMakeFiles/${target}_clu_${number}.dir/compiler_depend.internal")
  # clu leaves an unchanged header alone. Untouched, it would look stale to Make ever after.
  add_custom_command(
    OUTPUT "${header}"
    COMMAND "${CLU_EXECUTABLE}" gen "${source}" --lang ${language} -o "./${output}"
            --depfile "${header}.d" ${options}
    COMMAND "${CMAKE_COMMAND}" -E touch "${header}"
    COMMAND "${CMAKE_COMMAND}" -E rm -f "${stale}"
    DEPENDS "${source}" ${fragments} "${CLU_EXECUTABLE}"
    DEPFILE "${header}.d"
    COMMENT "Generating ${name}"
    VERBATIM COMMAND_EXPAND_LISTS)
  # A target of its own, since the caller's may belong to another folder.
  add_custom_target(${target}_clu_${number} DEPENDS "${header}")
  add_dependencies(${target} ${target}_clu_${number})
endfunction()

cmake_policy(POP)
