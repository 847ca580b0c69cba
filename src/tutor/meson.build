front_sources += files(
  'course.c',
)
