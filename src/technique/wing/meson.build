engine_sources += files(
  'family.c',
  'find.c',
  'find_wxyz.c',
  'tell.c',
)
