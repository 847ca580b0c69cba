front_sources += files(
  'json.c',
)
