engine_sources += custom_target(
  input: puzzle_files + bank_files,
  output: 'embedded_puzzles.inc',
  command: [find_program('embed.sh'), '@INPUT@'],
  capture: true,
)

engine_sources += files(
  'bundled.c',
  'embedded.c',
  'exercise.c',
)
