includes = [root_include, include_directories('.')]

subdir('core')
subdir('games')
subdir('model')
subdir('net')
subdir('devices')
subdir('ui')

gemkeep = executable('gemkeep', 'main.c', dependencies: [ui_dep, resources_dep], install: true)

gemkeep_sim = executable('gemkeep-sim', 'sim/main.c', dependencies: games_dep)
