names = {'app_id': app_id, 'resource_path': resource_path, 'bindir': get_option('prefix') / get_option('bindir')}
datadir = get_option('datadir')

source_dirs = [
  meson.current_source_dir(),
  meson.current_build_dir(),
  meson.project_source_root() / 'src',
  meson.project_source_root() / 'src' / 'games',
]
resource_lists = {'gemkeep': 'gemkeep.gresource.xml.in'}
foreach game : games
  resource_lists += {game: game / 'resources.xml.in'}
endforeach

compile_score = [find_program('abc2midi'), '@INPUT@', '-silent', '-o', '@OUTPUT@']

resources = []
foreach name, list : resource_lists
  # A resource called GAME-PIECE.mid is compiled from GAME/music/PIECE.abc.
  pieces = []
  foreach word : fs.read(list).replace('<', '>').split('>')
    if word.endswith('.mid')
      pieces += custom_target(
        input: (name in games ? name : '.') / 'music' / fs.stem(word).split('-')[-1] + '.abc',
        output: word,
        command: compile_score,
      )
    endif
  endforeach

  resources += gnome.compile_resources(
    name + '-resources',
    configure_file(input: list, output: name + '.gresource.xml', configuration: names),
    c_name: name,
    source_dir: source_dirs,
    dependencies: pieces,
  )
endforeach

resources_dep = declare_dependency(sources: resources)

i18n.merge_file(
  input: configure_file(input: 'gemkeep.desktop.in.in', output: '@BASENAME@', configuration: names),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

i18n.merge_file(
  input: configure_file(
    input: 'gemkeep.metainfo.xml.in.in',
    output: '@BASENAME@',
    configuration: names,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

i18n.merge_file(
  input: configure_file(input: 'gemkeep.mime.xml.in.in', output: '@BASENAME@', configuration: names),
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime/packages',
)

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  'icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)

configure_file(
  input: 'gemkeep.6.in',
  output: 'gemkeep.6',
  configuration: {'version': meson.project_version()},
  install_dir: get_option('mandir') / 'man6',
)
