engine_sources += files(
  'reader.c',
)
