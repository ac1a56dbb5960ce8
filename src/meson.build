includes = [root_include, include_directories('.')]

subdir('core')
subdir('devices')
subdir('model')
subdir('net')
subdir('view')
subdir('games')
subdir('app')

gemkeep = executable('gemkeep', 'main.c', dependencies: [app_dep, resources_dep], install: true)

gemkeep_sim = executable('gemkeep-sim', 'sim/main.c', dependencies: games_dep)
