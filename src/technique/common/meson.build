engine_sources += files(
  'almost_locked.c',
  'digit_search.c',
  'locked_set.c',
  'sight.c',
)
