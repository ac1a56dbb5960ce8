test_env = {
  # GCC 12's ASan guesses the size of a library's thread-local block from its address. Now and then
  # it guesses wrong, and the search for leaks crashes.
  'ASAN_OPTIONS': 'intercept_tls_get_addr=0',
  # GIO leaks as it lists some of a desktop's modules, such as dconf. No test needs any.
  'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'PYTHONDONTWRITEBYTECODE': '1',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

# The longest tests have a priority, so that none is left running alone at the end.
add_test_setup('quick', is_default: true)
add_test_setup('long', env: {'GEMKEEP_TEST_LONG': '1'}, timeout_multiplier: 20)

# Linked whole, as nothing in a test refers to it.
fixed_seeds_dep = declare_dependency(
  link_whole: static_library('fixed-seeds', 'tools/fixed-seeds.c', dependencies: glib_dep),
)

support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'deaths.c',
    'player.c',
    'recording.c',
    'support.c',
    'games/dungeon/campaign.c',
    'games/dungeon/picture.c',
    'games/labyrinth/picture.c',
    'games/labyrinth/sweep.c',
    'games/thief/arena.c',
    'games/thief/sweep.c',
    'games/trial.c',
    include_directories: include_directories('.'),
    dependencies: [games_dep, model_dep],
  ),
  include_directories: include_directories('.'),
  dependencies: [fixed_seeds_dep, games_dep, net_dep],
)

faulty_disk_dep = declare_dependency(
  sources: files('model/storage/faulty-disk.c'),
  dependencies: [model_dep, sqlite_dep],
)

pair_dep = declare_dependency(sources: files('net/pair.c'), dependencies: net_dep)
rendering_dep = declare_dependency(sources: files('devices/rendering.c'), dependencies: devices_dep)
hearing_dep = declare_dependency(
  sources: files('view/hearing.c'),
  dependencies: [app_dep, rendering_dep],
)

test_pieces = []
foreach name : ['held', 'layers']
  test_pieces += custom_target(
    input: 'data/music' / name + '.abc',
    output: name + '.mid',
    command: compile_score,
  )
endforeach

unit_tests = {
  'core/grid': core_dep,
  'core/heap-space': core_dep,
  'core/kept-replays': model_dep,
  'core/random': core_dep,
  'core/replay': model_dep,
  'core/setup': games_dep,
  'devices/music': [devices_dep, declare_dependency(sources: test_pieces)],
  'devices/sound-font': [devices_dep, fluidsynth_headers],
  'devices/synth': rendering_dep,
  'games/daily': model_dep,
  'games/dungeon/abilities': games_dep,
  'games/dungeon/aiming': app_dep,
  'games/dungeon/balance': games_dep,
  'games/dungeon/boons': games_dep,
  'games/dungeon/combat': games_dep,
  'games/dungeon/coop': games_dep,
  'games/dungeon/floors': games_dep,
  'games/dungeon/guardians': games_dep,
  'games/dungeon/items': games_dep,
  'games/dungeon/monsters': games_dep,
  'games/dungeon/painting': [app_dep, resources_dep],
  'games/dungeon/preview': games_dep,
  'games/dungeon/sounds': hearing_dep,
  'games/dungeon/texts': app_dep,
  'games/dungeon/trade': games_dep,
  'games/dungeon/travel': games_dep,
  'games/dungeon/trophies': games_dep,
  'games/golden': games_dep,
  'games/labyrinth/darkness': app_dep,
  'games/labyrinth/enemies': games_dep,
  'games/labyrinth/greed': games_dep,
  'games/labyrinth/keepers': games_dep,
  'games/labyrinth/levels': games_dep,
  'games/labyrinth/mechanics': games_dep,
  'games/labyrinth/movement': games_dep,
  'games/labyrinth/perks': games_dep,
  'games/labyrinth/run': games_dep,
  'games/labyrinth/sounds': hearing_dep,
  'games/labyrinth/trophies': games_dep,
  'games/labyrinth/twists': games_dep,
  'games/thief/balance': games_dep,
  'games/thief/daring': games_dep,
  'games/thief/guards': games_dep,
  'games/thief/heists': games_dep,
  'games/thief/play': games_dep,
  'games/thief/sounds': hearing_dep,
  'games/thief/stages': games_dep,
  'games/thief/trophies': games_dep,
  'games/thief/twists': games_dep,
  'games/way-out': games_dep,
  'games/way-out-bots': games_dep,
  'model/replay/journal': [model_dep, sqlite_dep],
  'model/replay/upkeep': model_dep,
  'model/run/heists': model_dep,
  'model/run/log': model_dep,
  'model/run/replay': model_dep,
  'model/run/run': model_dep,
  'model/run/run-manager': model_dep,
  'model/run/tiers': model_dep,
  'model/run/trophies': faulty_disk_dep,
  'model/settings/settings': model_dep,
  'model/storage/formats': model_dep,
  'model/storage/scores': model_dep,
  'model/storage/store': [model_dep, sqlite_dep],
  'model/storage/store-faults': faulty_disk_dep,
  'model/storage/store-random': faulty_disk_dep,
  'model/storage/users': model_dep,
  'net/guards': [pair_dep, enet_dep],
  'net/invitation': net_dep,
  'net/session': [pair_dep, enet_dep, gtk_dep.partial_dependency(compile_args: true)],
  'view/art': [app_dep, resources_dep],
  'view/background-cache': [app_dep, resources_dep],
  'view/ending': [app_dep, resources_dep],
  'view/drafts': app_dep,
  'view/ghost': app_dep,
  'view/keys': app_dep,
  'view/moods': [app_dep, resources_dep],
  'view/painter': [app_dep, resources_dep],
  'view/picture-file': [app_dep, resources_dep],
  'view/pixel-grid': app_dep,
  'view/tile-memory': app_dep,
}

xkb_deps = [dependency('xkbcommon', required: false), dependency('xkbregistry', required: false)]
if xkb_deps[0].found() and xkb_deps[1].found()
  unit_tests += {'view/keymap': [app_dep, xkb_deps]}
else
  message('The test of keyboard layouts is left out: it needs xkbregistry')
endif

foreach name, dependencies : unit_tests
  program = executable(
    'test-' + name.replace('/', '-'),
    fs.parent(name) / 'test-' + fs.name(name) + '.c',
    dependencies: [dependencies, support_dep],
  )
  test(
    name,
    program,
    priority: name == 'model/storage/store-random' ? 1 : 0,
    suite: 'unit',
    protocol: 'tap',
    env: test_env,
    timeout: 900,
  )
endforeach

# The example game is built as a game in src/games is, but only into programs for tests.
rules_sources = []
view_sources = []
subdir('games/rain')
with_example = declare_dependency(
  sources: [rules_sources, meson.project_source_root() / 'src/games/gk-games.c'],
  compile_args: each_game + 'GAME(rain)',
  include_directories: include_directories('.'),
)

gemkeep_with_example = executable(
  'gemkeep-with-example',
  '../src/main.c',
  '../src/games/gk-views.c',
  view_sources,
  gnome.compile_resources(
    'rain-resources',
    configure_file(
      input: 'data/rain/resources.xml.in',
      output: 'rain.gresource.xml',
      configuration: names,
    ),
    c_name: 'rain',
    source_dir: 'data',
  ),
  dependencies: [with_example, app_dep, resources_dep],
)

test(
  'games/contract',
  executable('test-games-contract', 'games/test-contract.c', dependencies: [with_example, support_dep]),
  suite: 'unit',
  protocol: 'tap',
  env: test_env,
  timeout: 300,
)

# The system's own Python, which is the one that has the accessibility bindings.
python = find_program('/usr/bin/python3', 'python3')
run_python = [files('tools/tap.py')]

tireless_player = executable('tireless-player', 'tools/tireless-player.c', dependencies: support_dep)

coop_bot = executable('coop-bot', 'tools/coop-bot.c', dependencies: [fixed_seeds_dep, games_dep, net_dep])

command_tests = [
  'commands',
  'crashes',
  'grown_rules',
  'layers',
  'network',
  'replays',
  'transfer',
  'translations',
]

foreach name : command_tests
  test(
    name,
    python,
    args: [run_python, 'test_' + name],
    depends: [gemkeep, gemkeep_sim, tireless_player, coop_bot, catalogues],
    suite: 'commands',
    protocol: 'tap',
    env: test_env,
    timeout: 900,
  )
endforeach

labyrinth_route = executable('labyrinth-route', 'tools/labyrinth-route.c', dependencies: games_dep)

virtual_pad = shared_module(
  'virtual-pad',
  'tools/virtual-pad.c',
  name_prefix: '',
  dependencies: [gio_dep, sdl_dep],
)

child_environment = executable(
  'child-environment',
  'tools/child-environment.c',
  dependencies: [app_dep, resources_dep],
)

window_preload = shared_module(
  'window-preload',
  'tools/shifted-clock.c',
  'tools/true-extents.c',
  name_prefix: '',
  dependencies: [fixed_seeds_dep, gtk_dep, math_dep],
)

has_desktop = run_command(python, '-c', 'import pyatspi', check: false).returncode() == 0
foreach tool : ['xvfb-run', 'dbus-run-session', 'openbox', 'xdotool', 'xprop']
  has_desktop = has_desktop and find_program(tool, required: false).found()
endforeach

subdir('benchmarks')

if has_desktop
  window_tests = [
    'accessibility',
    'benchmark',
    'citizen',
    'coop',
    'daily',
    'disk',
    'dungeon',
    'dungeon_display',
    'dungeon_fights',
    'dungeon_places',
    'ending',
    'example_game',
    'faults',
    'gamepad',
    'ghosts',
    'held_keys',
    'journey',
    'keys',
    'labyrinth',
    'layouts',
    'menu',
    'monkey.EvenSeeds',
    'monkey.OddSeeds',
    'music',
    'pages',
    'preloading',
    'replay_files',
    'router',
    'screen_reader',
    'settings',
    'thief',
    'tiers',
    'transfer',
    'trophies',
    'victory',
    'watching',
    'wayland',
  ]

  foreach name : window_tests
    is_monkey = name.startswith('monkey')
    test(
      'window/' + name,
      find_program('tools/isolated'),
      args: [
        files('tools/with-desktop'),
        python.full_path(),
        run_python,
        'window.test_' + name,
      ],
      depends: [
        gemkeep,
        gemkeep_with_example,
        catalogues,
        labyrinth_route,
        responses,
        virtual_pad,
        window_preload,
        child_environment,
        tireless_player,
        coop_bot,
        empty_window,
      ],
      priority: is_monkey or name in ['coop', 'daily', 'journey', 'pages'] ? 1 : 0,
      suite: is_monkey ? 'monkey' : 'window',
      protocol: 'tap',
      env: test_env,
      # The journey first compiles the whole program, while other tests run.
      timeout: name == 'journey' ? 2100 : 900,
    )
  endforeach
else
  message('The tests in a real window are left out: see build-aux/packages for what they need')
endif

subdir('fuzz')
