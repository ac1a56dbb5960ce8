subdir('dungeon')
subdir('labyrinth')
subdir('thief')

games_dep = declare_dependency(
  link_with: static_library(
    'games',
    'gk-games.c',
    link_with: [dungeon_lib, labyrinth_lib, thief_lib],
    dependencies: core_dep,
  ),
  dependencies: core_dep,
)
