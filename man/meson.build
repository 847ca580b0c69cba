install_man('numpre-explain.1')
install_man('ja/numpre-explain.1', locale: 'ja')

if meson.can_run_host_binaries()
  foreach shell, place : {
    'bash': ['numpre-explain', 'bash-completion/completions'],
    'zsh': ['_numpre-explain', 'zsh/site-functions'],
    'fish': ['numpre-explain.fish', 'fish/vendor_completions.d'],
  }
    custom_target(
      shell + '-completion',
      output: place[0],
      command: [program, '--lang', 'en', '--completion', shell],
      capture: true,
      install: true,
      install_dir: get_option('datadir') / place[1],
    )
  endforeach
endif
