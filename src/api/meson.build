public_includes = include_directories('../../include')

public_library = shared_library(
  'numpre',
  'puzzle.c',
  'step.c',
  'walk.c',
  include_directories: public_includes,
  dependencies: engine,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)
install_headers('../../include/numpre/numpre.h', subdir: 'numpre')

# Named by its flags, so that a user of the library needs none of GLib's development files.
import('pkgconfig').generate(
  name: 'numpre',
  description: 'Solves sudoku by logic, one explained step at a time',
  version: meson.project_version(),
  libraries: ['-L${libdir}', '-lnumpre'],
)
