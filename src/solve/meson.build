engine_sources += files(
  'rating.c',
  'solver.c',
  'walk.c',
)
