# clu runtime -o subprojects/clu && meson setup build && meson compile -C build
project('gain', 'c', default_options: ['warning_level=3', 'werror=true'])

clu = subproject('clu')
shared_library(
  'gain',
  'gain.c',
  clu.get_variable('c_header').process('gain.cl'),
  c_args: ['-DCLU_PRIVATE=gain', '-DCLU_LOAD_OPENCL'],
  dependencies: clu.get_variable('clu_source_dep'),
  install: true,
)
install_headers('gain.h')
