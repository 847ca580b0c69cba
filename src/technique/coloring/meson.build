engine_sources += files(
  'family.c',
  'find.c',
  'find_multi.c',
  'network.c',
  'tell.c',
)
