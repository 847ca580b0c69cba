engine_sources += files(
  'locked.c',
  'locked_set.c',
  'search.c',
  'singles.c',
  'subset.c',
  'table.c',
)
