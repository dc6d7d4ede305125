# Written by `clu runtime`. As subprojects/clu, this folder gives these variables:
#
#   c_header, cpp_header  Generators of file.cl.h and file.cl.hpp. `extra_args` go to `clu gen`.
#   clu_dep               The runtime as a static library, with OpenCL. It is dependency('clu') too.
#   clu_source_dep        clu.c, to be compiled with the target's own -DCLU_PRIVATE=NAME or
#                         -DCLU_LOAD_OPENCL. It links no OpenCL.
#
# SPDX-License-Identifier: MIT OR Apache-2.0
project('clu', 'c', meson_version: '>=0.62', license: 'MIT OR Apache-2.0')

opencl = dependency('OpenCL', required: false)
if not opencl.found()
  opencl = meson.get_compiler('c').find_library('OpenCL', required: false)
endif
here = include_directories('.')
threads = dependency('threads')

clu_source_dep = declare_dependency(
  sources: files('clu.c'),
  include_directories: here,
  dependencies: [
    threads,
    dependency('dl', required: false),
    opencl.partial_dependency(compile_args: true, includes: true),
  ],
)

clu_dep = dependency('', required: false)
if opencl.found()
  runtime = static_library('clu_runtime', 'clu.c', dependencies: [opencl, threads], pic: true,
                           build_by_default: false)
  clu_dep = declare_dependency(link_with: runtime, include_directories: here,
                               dependencies: [opencl, threads])
  meson.override_dependency('clu', clu_dep)
endif

# A project that commits its headers does not need the command.
clu = find_program('clu', required: false)
if clu.found()
  arguments = ['gen', '@INPUT@', '-o', '@OUTPUT@', '--depfile', '@DEPFILE@', '@EXTRA_ARGS@']
  c_header = generator(clu, output: '@PLAINNAME@.h', depfile: '@PLAINNAME@.h.d',
                       arguments: arguments)
  cpp_header = generator(clu, output: '@PLAINNAME@.hpp', depfile: '@PLAINNAME@.hpp.d',
                         arguments: arguments)
else
  message('the clu command is not on the PATH, so there is no c_header or cpp_header')
endif
