# Needs Clang; docs/formats.md has the commands.
if cc.get_id() == 'clang'
  executable(
    'fuzz_reader',
    'fuzz_reader.c',
    dependencies: engine,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endif
