executable('labyrinth-levels', 'labyrinth-levels.c', dependencies: [games_dep, support_dep])
executable('thief-runs', 'thief-runs.c', dependencies: [games_dep, support_dep])
executable('plain-canvas', 'plain-canvas.c', dependencies: adwaita_dep)
shared_module('frame-probe', 'frame-probe.c', name_prefix: '', dependencies: gtk_dep)
