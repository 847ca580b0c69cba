front_sources += files(
  'canvas.c',
  'grid.c',
  'grid_cell.c',
  'grid_layout.c',
  'grid_lines.c',
  'json.c',
  'legend.c',
  'look.c',
  'text.c',
  'words.c',
)
