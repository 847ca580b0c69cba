engine_sources += files(
  'common_peer.c',
  'family.c',
  'find.c',
  'leftovers.c',
  'tell.c',
)
