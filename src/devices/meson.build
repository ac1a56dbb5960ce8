sdl_headers = sdl_dep.partial_dependency(compile_args: true, includes: true)
fluidsynth_headers = fluidsynth_dep.partial_dependency(compile_args: true, includes: true)

devices_dep = declare_dependency(
  link_with: static_library(
    'devices',
    'gk-library.c',
    'gk-pad.c',
    'gk-sdl.c',
    'audio/gk-fluid.c',
    'audio/gk-mixer.c',
    'audio/gk-music.c',
    'audio/gk-piece.c',
    'audio/gk-sound-font.c',
    'audio/gk-sound.c',
    'audio/gk-sounds.c',
    'audio/gk-speaker.c',
    'audio/gk-synth.c',
    'audio/gk-voice.c',
    include_directories: includes,
    dependencies: [gio_dep, gmodule_dep, sdl_headers, fluidsynth_headers, math_dep],
  ),
  include_directories: includes,
  dependencies: [gio_dep, sdl_headers, math_dep],
)
