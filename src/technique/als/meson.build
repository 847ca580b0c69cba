engine_sources += files(
  'family.c',
  'find_blossom.c',
  'find_sue_de_coq.c',
  'find_xz.c',
  'sieve.c',
  'tell.c',
)
