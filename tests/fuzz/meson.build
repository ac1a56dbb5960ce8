foreach name : ['config', 'messages', 'replays', 'saves']
  seeded = executable('seeded-' + name, 'seeded.c', name + '.c', dependencies: support_dep)
  test(
    'fuzz/' + name,
    seeded,
    suite: ['unit', 'fuzz'],
    protocol: 'tap',
    env: test_env,
    timeout: 300,
  )

  if cc.get_id() == 'clang'
    executable(
      'fuzz-' + name,
      name + '.c',
      dependencies: support_dep,
      link_args: '-fsanitize=fuzzer',
      build_by_default: false,
    )
  endif
endforeach
