front_sources += files(
  'dialog.c',
  'help.c',
  'keys.c',
  'learn.c',
  'menu.c',
  'page.c',
  'page_view.c',
  'practise.c',
  'standings.c',
  'terminal.c',
  'tui.c',
)
