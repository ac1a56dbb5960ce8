rules_sources = []
view_sources = []
each_game = '-DGK_EACH_GAME='
foreach game : games
  subdir(game)
  each_game += f'GAME(@game@)'
endforeach

games_dep = declare_dependency(
  link_with: static_library(
    'games',
    'gk-games.c',
    rules_sources,
    c_args: each_game,
    dependencies: core_dep,
  ),
  dependencies: core_dep,
)

game_views_dep = declare_dependency(
  link_with: static_library(
    'game-views',
    'gk-views.c',
    view_sources,
    c_args: each_game,
    dependencies: [games_dep, view_dep],
  ),
  dependencies: [games_dep, view_dep],
)
