project(
  'gemkeep',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

# In the order of the menu. Each has a folder in src/games and one in data.
games = ['labyrinth', 'thief', 'dungeon']

app_id = 'io.gemkeep.Gemkeep'
resource_path = '/' + app_id.replace('.', '/')

cc = meson.get_compiler('c')
fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
sqlite_dep = dependency('sqlite3', version: '>= 3.37')
pango_dep = dependency('pango', version: '>= 1.50')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.52')
gmodule_dep = dependency('gmodule-no-export-2.0', version: '>= 2.74')
x11_dep = dependency('x11', required: gtk_dep.get_variable('targets').contains('x11'))
zlib_dep = dependency('zlib')
sdl_dep = dependency('sdl2', version: '>= 2.0.18')
fluidsynth_dep = dependency('fluidsynth', version: '>= 2.2')
enet_dep = dependency('libenet', version: '>= 1.3.17')
gnutls_dep = dependency('gnutls', version: '>= 3.6.13')
miniupnpc_dep = dependency('miniupnpc', version: '>= 2.1')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  cc.get_supported_arguments(
    # Nothing here is a shared library, so functions may be inlined within their file.
    '-fno-semantic-interposition',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have fixed signatures, and tables leave out what is zero.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  # Newer libraries then build without deprecation warnings, and newer API is an error.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('RESOURCE_PATH', resource_path)
config.set_quoted('VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)
root_include = include_directories('.')

subdir('data')
subdir('po')
subdir('src')
subdir('tests')

if find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found()
  gnome.post_install(gtk_update_icon_cache: true)
endif
if find_program('update-mime-database', required: false).found()
  gnome.post_install(update_mime_database: true)
endif
if find_program('update-desktop-database', required: false).found()
  gnome.post_install(update_desktop_database: true)
endif
