engine_sources += files(
  'dependency.c',
  'rating.c',
  'short.c',
  'solver.c',
  'trim.c',
  'walk.c',
)
