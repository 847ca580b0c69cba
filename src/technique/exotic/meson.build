engine_sources += files(
  'cover.c',
  'exocet.c',
  'family.c',
  'find_counting.c',
  'find_rings.c',
  'find_tridagon.c',
  'fireworks.c',
  'guardians.c',
  'tell_counting.c',
  'tell_impossible.c',
)
