#!/usr/bin/env bash
# Joins the compiled engine and the page's scripts into the one piece of HTML that exports carry.
set -euo pipefail

loader=$1
unpacker=$2
pako=$3
markdown_it=$4
output=$5
page="$(dirname "${BASH_SOURCE[0]}")/page"

# Compresses the input into an element, for `unpacked` in libraries.js. Z85 takes four bytes at a
# time, and its `<` could end the element.
packed() {
  cat >"$output.$1"
  xz --force --keep --format=lzma --lzma1=preset=9e,dict=8MiB,lc=4,pb=0 "$output.$1"
  truncate --size=%4 "$output.$1.lzma"
  echo "<script id=\"$1\" type=\"application/x-lzma\" data-size=\"$(wc -c <"$output.$1")\">"
  basenc --z85 --wrap=0 "$output.$1.lzma" | tr '<' '~'
  echo '</script>'
}

# Of markdown-it, only the rules for emphasis. The lines that they get have no punctuation.
emphasis_rules() {
  local name
  echo 'var markdownIt = {"common/utils": {isWhiteSpace: (code) => code === 32,'
  echo '  isPunctChar: () => false, isMdAsciiPunct: () => false}};'
  for name in token rules_inline/{state_inline,emphasis,balance_pairs}; do
    echo '(function (module, require) {'
    grep -v '^ *\(//\|/\?\*\)' "$markdown_it/lib/$name.js"
    echo "markdownIt['${name#*/}'] = module.exports;"
    echo '})({exports: {}}, (path) => markdownIt[path.replace("../", "")]);'
  done
}

crc32_of_pako() {
  echo 'var pako = {}; (function (module) {'
  grep -v '^//' "$pako/lib/zlib/crc32.js"
  echo 'pako.crc32 = module.exports; })({});'
}

mkdir -p "$(dirname "$output")"
{
  echo '<style>'
  cat "$page/player.css"
  echo '</style>'
  packed engine <"${loader%.js}.wasm"
  echo '<!-- Made with emscripten: MIT licence, copyright the Emscripten authors.'
  echo 'With parts of markdown-it: MIT licence, copyright Vitaly Puzrin and Alex Kocharin;'
  echo 'of pako: MIT and Zlib licences, copyright Vitaly Puzrin and Andrei Tuputcyn;'
  echo 'and of the LZMA SDK, which Igor Pavlov placed in the public domain. -->'
  { cat "$loader" && emphasis_rules && crc32_of_pako; } | packed loader
  echo "<script id=\"unpacker\" type=\"application/wasm\">$(base64 --wrap=0 "$unpacker")</script>"
  echo '<script>'
  # Without the comments, most of which give the lint its types.
  sed '\|^ */\*\*.*\*/$|d; \|^ */\*\*$|,\|\*/$|d; \|^ *// |d' \
    "$page"/{libraries,painter,storage,devices,voice,mirror,inputs,trail,socket,player}.js
  echo '</script>'
} >"$output.part"
mv "$output.part" "$output"
