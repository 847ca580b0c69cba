test(
  'pictures',
  executable(
    'test_pictures',
    'test_pictures.c',
    objects: pictures_module.extract_all_objects(recursive: false),
    dependencies: [test_support, pictures_dependencies],
    build_by_default: false,
  ),
  suite: 'unit',
  timeout: 900,
)
