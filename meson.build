project('levelwright', 'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['buildtype=debugoptimized', 'c_std=gnu11', 'warning_level=2'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')
app_id = 'app.levelwright.Levelwright'

config = configuration_data()
config.set_quoted('LW_APP_ID', app_id)
config.set_quoted('LW_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LW_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'lw-config.h', configuration: config)

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="levelwright"',
  # The oldest libraries supported: newer ones then neither deprecate nor offer anything.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  # A fused multiply-add rounds differently, and a seed must give the same result on every CPU.
  '-ffp-contract=off',
  # Callbacks take what their signal gives, used or not.
  '-Wno-unused-parameter',
  '-Wshadow', '-Wmissing-prototypes', '-Wstrict-prototypes', '-Wformat=2', '-Wvla',
  '-Wno-format-nonliteral',
  language: 'c',
)

glib = dependency('glib-2.0', version: '>= 2.74')
gio = dependency('gio-unix-2.0')
libm = cc.find_library('m', required: false)
cairo = dependency('cairo')
pangocairo = dependency('pangocairo')
libxml = dependency('libxml-2.0')
json_glib = dependency('json-glib-1.0')
includes = include_directories('.', 'src')

layers = [
  ['core', [glib, libm]],
  ['rules', []],
  ['analysis', []],
  ['draw', [cairo, pangocairo]],
  ['io', [gio, libxml, json_glib]],
  ['document', []],
  ['editor', [dependency('gtk4', version: '>= 4.8'), dependency('libadwaita-1', version: '>= 1.2')]],
]
layer_deps = {}
below = []
resources = []
foreach xml : run_command('find', 'ui', 'data', '-name', '*.gresource.xml', check: false).stdout().split()
  stem = xml.split('/')[-1].split('.')[0]
  resources += gnome.compile_resources(stem + '-resources', xml, source_dir: ['ui', 'data', '.'],
    c_name: 'lw_' + stem.underscorify())
endforeach
libs = []
foreach layer : layers
  found = run_command('find', 'src' / layer[0], '-name', '*.c', '!', '-name', 'main.c',
    check: false).stdout().split()
  below += layer[1]
  if found.length() > 0
    libs += static_library('lw-' + layer[0], found, include_directories: includes,
      dependencies: below)
  endif
  layer_deps += {layer[0]: declare_dependency(link_whole: libs, dependencies: below,
    include_directories: includes)}
endforeach

subdir('data')
subdir('po')
fs = import('fs')
programs = []
if fs.exists('src/cli/main.c')
  programs += executable('levelwright-cli',
    run_command('find', 'src/cli', '-name', '*.c', check: true).stdout().split(),
    dependencies: layer_deps['io'], install: true)
endif
if fs.exists('src/editor/main.c')
  programs += executable('levelwright', 'src/editor/main.c', resources,
    dependencies: layer_deps['editor'], install: true)
endif

test_env = environment({'G_TEST_SRCDIR': meson.project_source_root(),
  'G_TEST_BUILDDIR': meson.project_build_root()})
support = static_library('lw-test-support',
  run_command('find', 'tests/support', '-name', '*.c', check: false).stdout().split(),
  include_directories: include_directories('tests'), dependencies: layer_deps['io'].partial_dependency(
    compile_args: true, includes: true))
foreach source : run_command('find', 'tests', '-name', 'test-*.c', '-o', '-name', 'bench-*.c',
    check: false).stdout().split()
  folder = source.split('/')[1]
  with_gtk = folder == 'editor' or source.endswith('bench-editor.c')
  program = executable(fs.stem(source), source, with_gtk ? resources : [], link_with: support,
    include_directories: include_directories('tests'),
    dependencies: layer_deps[with_gtk ? 'editor' : 'document'])
  if fs.stem(source).startswith('test-')
    test(fs.stem(source), program, env: test_env, protocol: 'tap', depends: programs, timeout: 300)
  endif
endforeach
