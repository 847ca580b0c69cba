engine_sources += files(
  'family.c',
  'find.c',
  'tell.c',
)
