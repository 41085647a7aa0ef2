# shellcheck shell=bash disable=SC2154
# The portable zip for Windows. Sourced by package.sh.

windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev make librsvg2-bin icoutils
  meson gperf autoconf automake autopoint libtool tcl zip)

# Code from these is inside the programs or the web runtime, besides what libraries.sh builds.
windows_embedded_packages=(libcli11-dev nlohmann-json3-dev libz-mingw-w64-dev mingw-w64-common
  node-pako node-markdown-it lzma-dev emscripten liblemon-dev)

make_windows_zip() {
  local name=mangala-tutor-$version-windows-x64 package
  local tree=$output/zip/$name
  local notices=$tree/share/doc/mangala-tutor/third-party
  install_missing "${build_packages[@]}" "${windows_packages[@]}"
  export MANGALA_WINDOWS_PREFIX=${XDG_CACHE_HOME:-$HOME/.cache}/mangala-tutor/windows
  "$root/packaging/windows/libraries.sh"
  stage_programs "$output/windows" "$tree" \
    -DCMAKE_TOOLCHAIN_FILE="$root/packaging/windows/toolchain.cmake"

  # Fontconfig looks for its settings here, and complains at each start if it finds none.
  install -D -m 644 -t "$tree/fonts" "$root/packaging/windows/fonts.conf"
  cp -r "$MANGALA_WINDOWS_PREFIX/licences" "$notices"
  for package in "${windows_embedded_packages[@]}"; do
    cp "/usr/share/doc/$package/copyright" "$notices/$package.txt"
  done
  # Old versions of Notepad need the byte order mark and the carriage returns.
  sed '1s/^/\xEF\xBB\xBF/; s/$/\r/' "$root/packaging/windows/read-me.txt" >"$tree/BENIOKU-README.txt"
  rm -f "$output/$name.zip"
  (cd "$output/zip" && zip -q -r -9 -X "../$name.zip" "$name")
  echo "$output/$name.zip"
}
