front_sources += files(
  'contents.c',
  'document.c',
  'json.c',
  'markdown.c',
  'pictures.c',
  'worksheet.c',
  'term/canvas.c',
  'term/grid.c',
  'term/grid_cell.c',
  'term/grid_houses.c',
  'term/grid_layout.c',
  'term/grid_lines.c',
  'term/grid_links.c',
  'term/grid_pieces.c',
  'term/legend.c',
  'term/lesson_text.c',
  'term/look.c',
  'term/spoken.c',
  'term/text.c',
  'term/words.c',
  'figure/borders.c',
  'figure/figure.c',
  'figure/flow.c',
  'figure/grid.c',
  'figure/legend.c',
  'figure/pages.c',
  'figure/palette.c',
  'figure/routes.c',
  'figure/signs.c',
  'figure/tiles.c',
  'figure/typeset.c',
  'figure/variants.c',
  'svg/svg.c',
)

subdir('page')

pictures_dependencies = [
  dependency('cairo', version: '>=1.16', required: get_option('pictures'), include_type: 'system'),
  dependency(
    'pangocairo',
    version: '>=1.44',
    required: get_option('pictures'),
    include_type: 'system',
  ),
]
have_pictures = pictures_dependencies[0].found() and pictures_dependencies[1].found()

pictures_name = 'pictures'
pictures_folder = get_option('libdir') / meson.project_name()
pictures_path = pictures_folder / pictures_name + '.so'
pictures_config = configuration_data()
pictures_config.set10('HAVE_PICTURES', have_pictures)
pictures_config.set_quoted('PICTURES_IN_BUILD_TREE', 'src/render/cairo' / pictures_name + '.so')
pictures_config.set_quoted('PICTURES_FROM_BINDIR', '..' / pictures_path)
pictures_config.set_quoted('PICTURES_INSTALLED', get_option('prefix') / pictures_path)
configure_file(output: 'pictures_config.h', configuration: pictures_config)
