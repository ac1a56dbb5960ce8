model_deps = [games_dep, gio_dep, pango_dep]

model_dep = declare_dependency(
  link_with: static_library(
    'model',
    'gk-characters.c',
    'gk-csv.c',
    'gk-game.c',
    'gk-game-pair.c',
    'gk-ini.c',
    'gk-keeper.c',
    'gk-key-names.c',
    'gk-name.c',
    'gk-player.c',
    'gk-scribe.c',
    'gk-setting-keys.c',
    'gk-settings.c',
    'gk-store.c',
    'gk-store-profile.c',
    'gk-store-rescue.c',
    'gk-store-saves.c',
    'gk-store-scores.c',
    'gk-store-users.c',
    'gk-users.c',
    dependencies: [model_deps, sqlite_dep],
  ),
  dependencies: model_deps,
)
