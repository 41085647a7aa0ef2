#!/usr/bin/env bash
# check.sh BUILD: installs a build, moves the installation, and uses it from another folder.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix="$work/taşınmış klasör"
export XDG_DATA_HOME=$work/user-data

expect() {
  local wanted=$1 output
  output=$("${@:2}" </dev/null)
  if [[ $output != *"$wanted"* ]]; then
    printf 'Expected "%s" from %s, but got:\n%s\n' "$wanted" "${*:2}" "$output" >&2
    exit 1
  fi
}

cmake --install "$1" --prefix "$work/first" >/dev/null
mv "$work/first" "$prefix"
cd "$work"

expect '"problems"' "$prefix/bin/mangala" check --json "$prefix/share/mangala/lessons/kale.json"
expect 'mangala prove [OPTIONS]' cat "$prefix/share/man/man1/mangala.1"
expect 'mangala prove [SEÇENEKLER]' cat "$prefix/share/man/tr/man1/mangala.1"

cmake -S "$prefix/share/doc/mangala-tutor/examples/prove" -B example -DCMAKE_PREFIX_PATH="$prefix"
cmake --build example
expect $'A win in 2:\npit 6 ' example/prove_example

if [[ -x $prefix/bin/mangala-player ]]; then
  expect 'SIL OPEN FONT LICENSE' cat "$prefix/share/mangala/fonts/OFL.txt"
  SDL_VIDEODRIVER=dummy timeout 60 "$prefix/bin/mangala-player" --lang en --describe screen &
  player=$!
  while [[ ! -s screen ]] && kill -0 "$player"; do
    sleep 0.05
  done
  kill "$player"
  wait "$player" || true
  expect 'Kalah' cat screen
fi
