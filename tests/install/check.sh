#!/usr/bin/env bash
# Installs a build into a prefix with a space in its name, moves that, and uses it from elsewhere.
set -euo pipefail
cmake=${1:?name cmake} build=${2:?name the build folder}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# A failed [[ ]] doesn't stop the bash of macOS by itself, but a failed `false` does.
trap 'echo "failed on line $LINENO" >&2' ERR
cd "$work"

# By components, which leaves alone the install_manifest.txt of a real installation.
for component in command window; do
  "$cmake" --install "$build" --prefix "$work/first place" --component $component
done
mv "first place" "other place"
prefix="$work/other place"
# Through a link, as from ~/bin.
mkdir bin
ln -s "$prefix/bin/limno" bin/limno
export PATH=$work/bin:$PATH LIMNO_WORKSPACE=$work/workspace LIMNO_CACHE=$work/cache
unset DISPLAY WAYLAND_DISPLAY

limno demo >demo.txt
limno report latest --out report
[[ -s report/summary.csv ]] || false
if [[ -x $prefix/bin/limno-gui ]]; then [[ -s report/query-time.png ]] || false; fi
[[ $(limno engines sql duckdb) == *"-- name: match"* ]] || false
grep -q 'fail\\-over' "$prefix/share/man/man1/limno.1"
[[ -s $prefix/share/doc/limno/docs/plans.md ]] || false

# shellcheck source=packaging/completions/limno.bash
source "$prefix/share/bash-completion/completions/limno"
printf 'id,name\n1,Ada\n' >people.csv
# shellcheck disable=SC2016 # it must stay text
limno import people.csv --name 'my $(data)'
COMP_WORDS=(limno stats 'my\ ') COMP_CWORD=2
_limno limno 'my\ '
[[ ${COMPREPLY[*]} == "my\\ \\\$\\(data\\)" ]] || false
