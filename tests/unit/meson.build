unit_tests = [
  'basics',
  'bundled',
  'chains',
  'game',
  'generate',
  'coloring',
  'fish',
  'names',
  'lesson',
  'practice',
  'properties',
  'text',
  'trim',
  'reader',
  'lookalikes',
  'sets',
  'uniqueness',
  'wings',
  'single_digit',
  'saved_state',
  'verify',
  'walk',
  'words',
]

foreach name : unit_tests
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      dependencies: test_support,
      build_by_default: false,
    ),
    suite: 'unit',
    timeout: 900,
  )
endforeach
