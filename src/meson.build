includes = [root_include, include_directories('.')]

subdir('core')
subdir('games')
subdir('model')

gemkeep_sim = executable('gemkeep-sim', 'sim/main.c', dependencies: games_dep)
