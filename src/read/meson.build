engine_sources += files(
  'reader.c',
  'safe_text.c',
  'save.c',
)
