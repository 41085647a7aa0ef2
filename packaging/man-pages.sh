#!/usr/bin/env bash
# man-pages.sh PROGRAM FOLDER: writes a program's man page in English and Turkish from its --help.
set -euo pipefail

program=$1
name=$(basename "$program")
version=$("$program" --version)
day=$(date --utc --date "@${SOURCE_DATE_EPOCH:-$(date +%s)}" +%F)
converter=$(dirname "${BASH_SOURCE[0]}")/help-to-roff.awk

verbs() {
  "$program" --help --lang en | sed -n '/^Verbs:/,$ s/^  \([a-z][^ ]*\).*/\1/p'
}

write_page() {
  local file=$1 language=$2 name_title=$3 see_also_title=$4 verb
  mkdir -p "$(dirname "$file")"
  {
    echo ".TH ${name^^} 1 $day \"$version\" \"Mangala Tutor\""
    for verb in "" $(verbs); do
      "$program" ${verb:+"$verb"} --help --lang "$language" |
        awk -f "$converter" -v program="$name" -v verb="$verb" -v name_title="$name_title"
    done
    echo ".SH \"$see_also_title\""
    printf '.BR %s (1),\n' mangala mangala-player mangala-editor | grep -vF " $name "
    echo ".I share/doc/mangala-tutor"
  } >"$file"
}

write_page "$2/man1/$name.1" en Name "See also"
write_page "$2/tr/man1/$name.1" tr İSİM "İlgili belgeler"
