front_sources += files(
  'course.c',
  'progress.c',
  'store.c',
)
