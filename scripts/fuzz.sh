#!/usr/bin/env bash
# fuzz.sh [TARGET] [SECONDS]: fuzzes the readers with libFuzzer under AddressSanitizer and UBSan.
set -euo pipefail

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

folder="$root/build-fuzz"
data="$root/tests/data"
targets=(pack position game progress result list table message room device gradebook tournament picture)
chosen=${1:-all}
seconds=${2:-300}

build_fuzzer() {
  install_missing "${fuzz_packages[@]}"
  configure "$folder" -DCMAKE_CXX_COMPILER=clang++ -DMANGALA_TESTS=ON \
    -DMANGALA_PLAYER=OFF -DMANGALA_EDITOR=OFF -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_CXX_FLAGS_DEBUG="-O1 -g1 -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
  compile "$folder" fuzz
}

# Writes each line of standard input to a file of its own, in the current folder.
file_each_line() {
  split --lines=1 --suffix-length=4 - "$1"
}

write_seeds() {
  case $1 in
    pack)
      cp "$data/example-pack.json" .
      # Small inputs run faster, so each step of the lessons becomes a pack.
      jq --compact-output '{format, version, id, rules} + (.lessons[] | .id as $id | .steps[]
        | {lessons: [{id: $id, steps: [walk(if type == "string" then .[:50] else . end)]}]})' \
        "$data/pack-1.json" "$root"/lessons/*.json | file_each_line step-
      ;;
    position) cut --fields=2 "$data/moves.tsv" | file_each_line position- ;;
    game)
      awk -F '\t' '{print $1 " [" $2 "]: " $4}' "$data/main-lines.tsv" | file_each_line line-
      jq '.lessons[1].rules' "$data/pack-1.json" >rules.json
      jq --raw-output '[.base, (del(.base, .name) | to_entries[] | "\(.key)=\(.value)"), ": 4 1 6"]
        | join(" ")' rules.json >switches
      echo 'mangala: {A \} sign} 5 1 (2 {tried} 3 (4)) (3) 2' >variations
      echo '1. 4 1 1... 3! 2. 6? 1-0' >numbered
      cut --fields=1 "$data/moves.tsv" | sort --unique | file_each_line rules-
      printf '%s\n' 'oware: 1. F f (1... a) 2. B {a note} e 3. B c 4. D a+2 20-28' 'FfBeBc' \
        '[Variant "Oware Abapa"] [FEN "1-0-0-0-0-2-1-1-1-0-0-0-20-22-N"] 1... c 2. F' \
        '[Event "Cup"] 1. 87(10) 87(10) 2. 22 99(22) 3. 23 12 4. 68X (4. 12) 0-1' |
        file_each_line own-
      ;;
    progress) cp "$data/progress-1.json" "$data/progress-2.json" . ;;
    result)
      cp "$data"/result-* .
      # The bytes that the code spells, without their checksum.
      grep --only-matching --perl-regexp 'MANGALA1-....\K\w+' "$data/result-code-1.txt" |
        tr 0-9A-HJKMNP-TV-Z A-Z2-7 | awk '{while (length % 8) $0 = $0 "="; print}' |
        base32 --decode | head --bytes=-4 >code-bytes
      ;;
    message) cut --characters=2- "$data/live-script.txt" | file_each_line message- ;;
    room) cp "$data/live-script.txt" . ;;
    device) { grep '^3' "$data/live-script.txt" && echo k; } >replies ;;
    gradebook)
      grep '^INSERT' "$data/gradebook-1.sql" >ended
      # The same with its room still open.
      sed "/INTO rooms/s/1800000000000, 1,/1800000000000, 0,/" ended >open
      ;;
    tournament)
      for system in swiss round-robin knock-out arena; do
        jq --arg system "$system" '.format.system = $system | .events = [] | .undone = []
          | if $system == "swiss" then . else del(.format.rounds) end
          | if $system == "arena" then .format.minutes = 30 else . end' \
          "$data/tournament-1.json" >"$system.json"
      done
      cp "$data/tournament-1.json" .
      ;;
    picture) cp "$data"/pictures/* . ;;
    list)
      cp "$data"/lists/* "$data/locked.zip" .
      cmake -E tar xf "$data/lists/sheets.xlsx" xl/worksheets/sheet1.xml
      ;;
  esac
}

# The format's keys and names, and the signs that the readers forgive.
write_dictionary() {
  jq '[.. | objects | (.properties // {} | keys[]), .enum[]?, .const | strings] | unique[]' \
    "$root/assets/pack.schema.json"
  printf '"%s"\n' '//' '/*' '*/' '```' '\xC2\xA0' '\xE2\x80\x93' '\xCC\xA7' '\xC4\xB0' '\xFF\xFE' \
    2147483647 1e99 true false null
}

# The corpus is kept, so each run goes on from the last.
fuzz() {
  local corpus="$folder/corpus/$1" most_bytes=4096
  # The smallest xls workbook is larger, and so is the sample gradebook.
  [[ $1 != list && $1 != gradebook ]] || most_bytes=10000
  mkdir -p "$corpus"
  (cd "$corpus" && write_seeds "$1")
  echo "== $1"
  TMPDIR=$scratch ASAN_OPTIONS=malloc_context_size=2 \
    "$folder/bin/fuzz" "--$1" "$corpus" -dict="$scratch/dictionary" \
    -max_total_time="$seconds" -max_len="$most_bytes" -timeout=20 -artifact_prefix="$folder/$1-" \
    -verbosity=0 -print_funcs=0 -print_final_stats=1
}

if [[ " all ${targets[*]} " != *" $chosen "* || ! $seconds =~ ^[1-9][0-9]*$ ]]; then
  echo "Usage: ./run fuzz [TARGET] [SECONDS], where TARGET is one of: all ${targets[*]}" >&2
  exit 2
fi
build_fuzzer
scratch=$(mktemp --directory)
trap 'rm -r "$scratch"' EXIT
write_dictionary >"$scratch/dictionary"
for target in "${targets[@]}"; do
  if [[ $chosen == all || $chosen == "$target" ]]; then
    fuzz "$target"
  fi
done
