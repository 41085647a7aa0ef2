#!/usr/bin/env bash
# Works the real windows on a display of their size, and saves the manual's pictures of them.
set -euo pipefail

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

scratch=$(mktemp -d)
controls="$scratch/controls.tsv"
size=1366x768
window=""
pupils=""
trap 'close_window; rm -rf "$scratch"' EXIT

close_window() {
  local process
  for process in $pupils $window; do
    kill "$process"
    wait "$process" || true
  done
  window=""
  pupils=""
}

open_window() {
  local program=$1
  shift
  close_window
  rm -rf "$controls" "$scratch/data"
  XDG_DATA_HOME="$scratch/data" SDL_AUDIODRIVER=dummy \
    "$build/bin/mangala-$program" --size "$size" --describe "$controls" "$@" &
  window=$!
}

# Prints the middle of a control, once it is there.
find_control() {
  for _ in {1..300}; do
    if [[ -f $controls ]] && awk -F '\t' -v id="$1" \
      '$1 == id { print int($3 + $5 / 2), int($4 + $6 / 2); found = 1; exit } END { exit !found }' \
      "$controls"; then
      return
    fi
    sleep 0.1
  done
  echo "The window has no control called $1." >&2
  return 1
}

click() {
  local id middle
  for id in "$@"; do
    middle=$(find_control "$id")
    xdotool mousemove "${middle% *}" "${middle#* }" click 1
    sleep 1
  done
}

# Waits for a control, and saves the window or the given part of it.
save() {
  local name=$1 awaited=$2 part=${3:-$size+0+0}
  find_control "$awaited" >/dev/null
  xdotool mousemove 2 2
  sleep 2
  import -silent -window root -crop "$part" +repage +dither -colors 255 -strip \
    "PNG8:$root/docs/images/$name.png"
}

for language in en tr; do
  open_window player --lang "$language" --step sowing/count-ahead "$root/lessons/mangala.json"
  click hole.S-store
  save "player-$language" feedback

  open_window editor --lang "$language"
  save "editor-welcome-$language" welcome.class
  click welcome.new outline.library
  # The shipped packs are read one by one, and the templates come last.
  click library.pack
  find_control library.pack.5-puzzles >/dev/null
  click library.pack.any library.topic library.topic.pairing library.1 library.4 library.5
  save "editor-library-$language" library.add

  open_window editor --lang "$language" --step pairing/task \
    "$root/editor/templates/2-pairing.json"
  save "editor-task-$language" engine.detail

  open_window editor --lang "$language" --step pairing/rule "$root/lessons/mangala.json"
  click tab.marks mark.label
  save "editor-marks-$language" mark.clear 702x470+290+36

  open_window editor --lang "$language" --step pairing/repeat-then-pair \
    "$root/lessons/mangala.json"
  click tab.solution tree.1
  save "editor-solution-$language" solution.move

  open_window editor --lang "$language"
  "$build/bin/sample_term" "$scratch/data/mangala-tutor/gradebook.sqlite" \
    "$root/lessons/mangala.json"
  click welcome.gradebook
  save "gradebook-term-$language" term.pupil.1
  if [[ $language == en ]]; then
    click term.pupil.6 pupil.habit.no-stone-left
    save gradebook-pupil-en replay.deed
  fi
done

course="$root/lessons/mangala.json"
open_window editor --lang en --bind 127.0.0.1 "$course"
click menu.class dialog.agree live.way.own-pace live.lesson live.lesson.sowing dialog.agree
"$build/bin/sample_class" "$(awk -F '\t' '$1 == "live.qr" { print $NF }' "$controls")" \
  "$course" sowing 32 &
pupils=$!
click live.tab.pupils
save live-en live.pupil.32

open_window player --lang en
click analysis hole.S5 hole.N1 line.back hole.N5 tab.moves
save analysis-en value.1

open_window player --lang en
click compare hole.S4
save compare variant.3.reason
