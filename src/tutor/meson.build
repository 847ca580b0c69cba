front_sources += files(
  'course.c',
  'game.c',
  'game_record.c',
  'hint.c',
  'progress.c',
  'saved_game.c',
  'store.c',
)
