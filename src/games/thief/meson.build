thief_lib = static_library(
  'thief',
  'bots.c',
  'content.c',
  'gems.c',
  'geometry.c',
  'guards.c',
  'motion.c',
  'save.c',
  'stage.c',
  'thief.c',
  dependencies: core_dep,
)
