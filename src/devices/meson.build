devices_dep = declare_dependency(
  link_with: static_library(
    'devices',
    'gk-sounds.c',
    'gk-speaker.c',
    'gk-synth.c',
    include_directories: includes,
    dependencies: [gio_dep, gmodule_dep, sdl_dep, math_dep],
  ),
  include_directories: includes,
  dependencies: [gio_dep, math_dep],
)
