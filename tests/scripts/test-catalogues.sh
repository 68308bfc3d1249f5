#!/bin/bash
# Usage: tests/scripts/test-catalogues.sh
# Checks that the template holds the sources' text, and that every translation is whole and sound.
set -euo pipefail
export LC_ALL=C.UTF-8

cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
template=po/levelwright.pot
status=0

fail() {
  echo "$1 (see \"Translating\" in docs/architecture.md)" >&2
  status=1
}

# One line for each part of a message, without its place in the sources or its comments.
messages() {
  msgcat --no-wrap --no-location --sort-output "$1" | sed '1,/^$/d' | grep -E '^(msg[ci]|")'
}

# Every source is read, whether POTFILES lists it or not.
find src ui data -name '*.[ch]' -o -name '*.ui' -o -name '*.in' -o -name '*.gschema.xml' |
  sort >"$scratch/sources"
xgettext --files-from="$scratch/sources" --from-code=UTF-8 --add-location=file --no-wrap \
  --keyword={_,N_,Q_,C_:1c\,2,NC_:1c\,2,g_dngettext:2\,3,g_dpgettext2:2c\,3} -o "$scratch/now.pot"

sed -n 's/^#: //p' "$scratch/now.pot" | tr ' ' '\n' | sort -u | grep -vxFf po/POTFILES &&
  fail "These files hold text, but are not in po/POTFILES"
grep -vxFf "$scratch/sources" po/POTFILES && fail "These files in po/POTFILES do not exist"
diff <(messages "$template") <(messages "$scratch/now.pot") ||
  fail "$template is out of date"
basename -s .po po/*.po | diff <(sort po/LINGUAS) - ||
  fail "po/LINGUAS must list just the translations in po/"

for catalogue in po/*.po; do
  msgfmt --check --check-accelerators=_ -o /dev/null "$catalogue" ||
    fail "$catalogue has errors"
  msgcmp --no-fuzzy-matching "$catalogue" "$template" ||
    fail "$catalogue is incomplete"
done
exit $status
