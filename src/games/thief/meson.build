rules_sources += files(
  'thief.c',
  'bots/bots.c',
  'content/options.c',
  'content/tables.c',
  'generate/stage.c',
  'rules/gems.c',
  'rules/geometry.c',
  'rules/guards.c',
  'rules/motion.c',
  'rules/save.c',
  'rules/state.c',
)

view_sources += files(
  'view/actors.c',
  'view/background.c',
  'view/border.c',
  'view/canvas.c',
  'view/pointer.c',
  'view/reactions.c',
  'view/view.c',
)
