#!/bin/bash
# Usage: tests/scripts/test-loader.sh BUILD_FOLDER
# Compiles the manual's loader, and runs it on a fresh export with all three kinds of level.
set -euo pipefail

cli=$(cd "$1" && pwd)/levelwright-cli
top=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

read -ra compiler <<<"${CC:-cc}"
read -ra libxml <<<"$(pkg-config --cflags --libs libxml-2.0)"
"${compiler[@]}" -std=c11 -Wall -Wextra -Werror "$top/docs/examples/load-pack.c" "${libxml[@]}" \
  -o load-pack

"$cli" convert "$top/tests/fixtures/v1/pack.xml" --level gate --level steps --level league \
  -o saved.xml
"$cli" export saved.xml --plays 200 -o exported.xml
./load-pack exported.xml | tee shown

expect() {
  grep -qxE -- "$1" shown || { echo "The loader did not print: $1" >&2; exit 1; }
}
expect 'pack "Château & <Co>"'
expect 'mahjong gate "Gate": win ratio 1\.000'
expect '  sky = dusk'
expect '  4 tiles'
expect '  a deal won in 2 moves, starting with face 0 at .*'
expect '  10 pegs, fly at 1,0, front left foot at 1,3, par [1-9], hint button [a-z-]+'
expect '  core move [1-9]: [a-z-]+ to [0-9],[0-9]'
expect '  7 stacks, reposition 0\.75'
expect '  team Herons: run 3, pass 8'
expect 'badge "Bronze" after steps'

sed 's|</pack>|<mahjong id="unfinished"/>&|' saved.xml |
  "$cli" export - --level gate --plays 200 -o partial.xml
./load-pack partial.xml | cmp - shown

if ./load-pack saved.xml >/dev/null 2>&1; then
  echo "The loader took a saved pack for an export" >&2
  exit 1
fi
