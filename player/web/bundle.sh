#!/usr/bin/env bash
# Joins the compiled engine and the page's scripts into the one piece of HTML that exports carry.
set -euo pipefail

loader=$1
pako=$2
output=$3
page="$(dirname "${BASH_SOURCE[0]}")/page"

mkdir -p "$(dirname "$output")"
{
  echo '<style>'
  cat "$page/player.css"
  echo '</style>'
  echo '<script id="engine" type="application/gzip">'
  gzip -9 --no-name <"${loader%.js}.wasm" | base64 --wrap=0
  echo '</script>'
  echo '<script>'
  echo '/* pako: MIT and Zlib licences, copyright Vitaly Puzrin and Andrei Tuputcyn. */'
  sed 's|^//# sourceMappingURL=.*||' "$pako/dist/pako_inflate.es5.min.js"
  # The bundle above keeps its CRC-32 to itself.
  echo ';(function (module) {'
  grep -v '^//' "$pako/lib/zlib/crc32.js"
  echo 'pako.crc32 = module.exports; })({});'
  echo '</script>'
  echo '<script>'
  echo '/* Made with emscripten: MIT licence, copyright the Emscripten authors. */'
  cat "$loader"
  echo '</script>'
  echo '<script>'
  # Without the comments, most of which give the lint its types.
  sed '\|^ */\*\*.*\*/$|d; \|^ */\*\*$|,\|\*/$|d; \|^ *// |d' \
    "$page"/{painter,storage,devices,voice,mirror,inputs,trail,player}.js
  echo '</script>'
} >"$output.part"
mv "$output.part" "$output"
