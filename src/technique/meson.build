engine_sources += files(
  'almost_locked.c',
  'locked.c',
  'locked_set.c',
  'search.c',
  'singles.c',
  'subset.c',
  'table.c',
)
