foreach name : ['config', 'messages', 'replays', 'saves']
  target = static_library('target-' + name, name + '.c', dependencies: support_dep)
  seeded = executable('seeded-' + name, 'seeded.c', link_with: target, dependencies: support_dep)
  test('fuzz/' + name, seeded, suite: 'unit', protocol: 'tap', env: test_env, timeout: 300)

  if cc.get_id() == 'clang'
    executable(
      'fuzz-' + name,
      link_whole: target,
      dependencies: support_dep,
      link_args: '-fsanitize=fuzzer',
      build_by_default: false,
    )
  endif
endforeach
