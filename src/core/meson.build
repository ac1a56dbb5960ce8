core_deps = [glib_dep, gio_dep, json_dep]

core_dep = declare_dependency(
  link_with: static_library(
    'core',
    'gk-action.c',
    'gk-arguments.c',
    'gk-content.c',
    'gk-grid.c',
    'gk-json.c',
    'gk-option.c',
    'gk-random.c',
    'gk-rules.c',
    'gk-save.c',
    'gk-setup.c',
    'replay/gk-playback.c',
    'replay/gk-recorder.c',
    'replay/gk-replay-branch.c',
    'replay/gk-replay-writer.c',
    'replay/gk-replay.c',
    'replay/gk-verify.c',
    'replay/gk-way-out.c',
    include_directories: includes,
    dependencies: core_deps,
  ),
  include_directories: includes,
  dependencies: core_deps,
)
