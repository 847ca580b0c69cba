engine_sources += files(
  'family.c',
  'find.c',
  'find_remote_pair.c',
  'graph.c',
  'logic.c',
  'search.c',
  'notation.c',
  'tell.c',
)
