engine_sources += files(
  'family.c',
  'find.c',
  'find_complex.c',
  'tell.c',
)
