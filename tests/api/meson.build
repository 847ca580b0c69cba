test(
  'api',
  executable(
    'test_api',
    'test_api.c',
    include_directories: public_includes,
    link_with: public_library,
    dependencies: test_support,
    build_by_default: false,
  ),
  suite: 'api',
)
