#!/usr/bin/env bash
# man-pages.sh PROGRAM FOLDER: writes a program's man page in English and Turkish from its --help.
set -euo pipefail

program=$1
name=$(basename "$program")
version=$("$program" --version)
day=$(date --utc --date "@${SOURCE_DATE_EPOCH:-$(date +%s)}" +%F)
converter=$(dirname "${BASH_SOURCE[0]}")/help-to-roff.awk

# The given verb, which may be none, and then each one under it, one to a line.
verbs() {
  local verb
  echo "$*"
  for verb in $("$program" "$@" --help --lang en | sed -n '/^Verbs:/,$ s/^  \([a-z][^ ]*\).*/\1/p'); do
    verbs "$@" "$verb"
  done
}

write_page() {
  local file=$1 language=$2 name_title=$3 see_also_title=$4 words
  mkdir -p "$(dirname "$file")"
  {
    echo ".TH ${name^^} 1 $day \"$version\" \"Mangala Tutor\""
    verbs | while read -ra words; do
      "$program" "${words[@]}" --help --lang "$language" |
        awk -f "$converter" -v program="$name" -v verb="${words[*]}" -v name_title="$name_title"
    done
    echo ".SH \"$see_also_title\""
    printf '.BR %s (1),\n' mangala mangala-player mangala-editor | grep -vF " $name "
    echo ".I share/doc/mangala-tutor"
  } >"$file"
}

write_page "$2/man1/$name.1" en Name "See also"
write_page "$2/tr/man1/$name.1" tr İSİM "İlgili belgeler"
