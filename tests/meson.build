fs = import('fs')

support_sources = files(
  'support/lw-test-cli.c',
  'support/lw-test-deck.c',
  'support/lw-test-files.c',
  'support/lw-test-image.c',
  'support/lw-test-levels.c',
  'support/lw-test-oversize.c',
  'support/lw-test-pond.c',
  'support/lw-test-readers.c',
  'support/lw-test-referee.c',
  'support/lw-test-session.c',
  'support/lw-test.c',
)

unit_tests = [
  'test-kinds.c',
  'test-layers.c',
  'analysis/deck/test-deck-figures.c',
  'analysis/deck/test-deck-path.c',
  'analysis/frog/test-pond-design.c',
  'analysis/frog/test-pond-engine.c',
  'analysis/frog/test-pond-hint.c',
  'analysis/mahjong/test-table-advice.c',
  'analysis/mahjong/test-table-analyser.c',
  'analysis/mahjong/test-table-engine.c',
  'analysis/mahjong/test-table-kernels.c',
  'analysis/mahjong/test-table-solver.c',
  'analysis/mahjong/test-table-tuner.c',
  'analysis/test-rate.c',
  'analysis/test-review.c',
  'cli/test-cli-products.c',
  'cli/test-cli-reports.c',
  'cli/test-cli-usage.c',
  'core/test-number.c',
  'document/test-crash.c',
  'document/test-details.c',
  'document/test-drawing.c',
  'document/test-history.c',
  'document/test-pack-edits.c',
  'document/test-session.c',
  'document/test-tuning.c',
  'document/test-workers.c',
  'draw/deck/test-deck-art.c',
  'draw/frog/test-pond-painter.c',
  'draw/mahjong/test-table-painter.c',
  'draw/test-curve-chart.c',
  'draw/test-painters.c',
  'fuzz/test-findings.c',
  'io/test-corpus.c',
  'io/test-layouts.c',
  'io/test-limits.c',
  'io/test-load.c',
  'io/test-pack-file.c',
  'io/test-report.c',
  'io/test-rows-text.c',
  'io/test-save.c',
  'io/test-schema.c',
  'io/test-variants.c',
  'rules/frog/test-pond.c',
  'rules/mahjong/test-solitaire.c',
  'rules/test-model.c',
]

script_tests = ['catalogues', 'loader']
window_tests = [
  'access',
  'deck',
  'drawing',
  'files',
  'installed',
  'language',
  'opening',
  'pack',
  'pond',
  'table',
  'tune',
  'window',
]
benchmarks = ['decks', 'files', 'painters', 'ponds', 'solver', 'tables', 'tuning']

below_window = declare_dependency(include_directories: '.',
  dependencies: [document, libxml, json_glib])
support = static_library('lw-test-support', support_sources, dependencies: below_window)

test_env = {
  'G_TEST_SRCDIR': meson.project_source_root(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'LEVELWRIGHT_BUILD': meson.project_build_root(),
  'PYTHONDONTWRITEBYTECODE': '1',
  # Tests compare English messages, unless they choose a language themselves.
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  # GLib's own allocator would hide its blocks from the sanitizers.
  'G_SLICE': 'always-malloc',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
}

foreach source : unit_tests
  name = fs.stem(source)
  test(name, executable(name, source, link_with: support, dependencies: below_window),
    suite: name == 'test-workers' ? ['unit', 'threads'] : 'unit',
    protocol: 'tap', env: test_env, depends: programs, timeout: 300)
endforeach

foreach name : script_tests
  test(name, files('scripts/test-@0@.sh'.format(name)), args: meson.project_build_root(),
    suite: 'scripts', env: test_env, depends: programs, timeout: 120)
endforeach

foreach name : benchmarks
  executable('bench-' + name, 'bench/bench-@0@.c'.format(name), link_with: support,
    dependencies: below_window, build_by_default: false)
endforeach

if not get_option('gui')
  subdir_done()
endif

foreach name : ['editor', 'pack']
  executable('bench-' + name, 'bench/bench-@0@.c'.format(name), resources, dependencies: editor,
    build_by_default: false)
endforeach

# They are the slowest, so they start first. GTK keeps memory until exit, so leaks are not sought.
python = find_program('python3', required: false, disabler: true)
foreach name : window_tests
  test('window-' + name, python, args: ['run_tap.py', 'test_' + name],
    workdir: meson.current_source_dir() / 'gui', protocol: 'tap', priority: 1,
    suite: name == 'installed' ? 'install' : 'window',
    env: test_env + {'ASAN_OPTIONS': 'detect_leaks=0'}, depends: programs, timeout: 600)
endforeach
