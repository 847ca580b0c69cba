benchmark(
  'speed',
  find_program('benchmark.sh'),
  args: program,
  workdir: meson.project_source_root(),
  timeout: 0,
)
