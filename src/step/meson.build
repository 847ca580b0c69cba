engine_sources += files(
  'chain_logic.c',
  'net_logic.c',
  'opening.c',
  'step.c',
  'step_list.c',
  'verify.c',
)
