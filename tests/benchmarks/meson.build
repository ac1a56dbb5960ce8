executable('daily-heists', 'daily-heists.c', dependencies: [games_dep, math_dep])
executable('dungeon-runs', 'dungeon-runs.c', dependencies: [games_dep, support_dep])
executable('labyrinth-levels', 'labyrinth-levels.c', dependencies: [games_dep, support_dep])
ebur128_dep = dependency('libebur128', required: false, disabler: true)
executable('music-pieces', 'music-pieces.c', dependencies: [app_dep, resources_dep, ebur128_dep])
executable('replay-files', 'replay-files.c', dependencies: support_dep)
executable('thief-runs', 'thief-runs.c', dependencies: [games_dep, support_dep])
executable('way-outs', 'way-outs.c', dependencies: support_dep)
responses = executable(
  'responses',
  'responses.c',
  dependencies: [app_dep, resources_dep, support_dep],
)
empty_window = executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)
executable('plain-canvas', 'plain-canvas.c', dependencies: adwaita_dep)
shared_module('frame-probe', 'frame-probe.c', name_prefix: '', dependencies: gtk_dep)
shared_module('slow-sync', 'slow-sync.c', name_prefix: '', dependencies: gio_dep)
