engine_sources += files(
  'family.c',
  'find_bug.c',
  'find_loop.c',
  'find_rectangles.c',
  'rectangles.c',
  'tell.c',
  'tell_loop.c',
)
