#!/usr/bin/env bash
# Makes the .deb, or with `windows` the portable zip, in build-package/, and prints its path.
set -euo pipefail
umask 022

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/common.sh"
# shellcheck source=packaging/debian/deb.sh
source "$root/packaging/debian/deb.sh"
# shellcheck source=packaging/windows/zip.sh
source "$root/packaging/windows/zip.sh"

output=$root/build-package
version=$(sed -n 's/^project(.* VERSION \([0-9.]*\) .*/\1/p' "$root/CMakeLists.txt")
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git -C "$root" log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH

# stage_programs BUILD PREFIX OPTION...: builds the programs and installs them into a new folder.
stage_programs() {
  local folder=$1 prefix=$2
  # A pack that has left the sources must not stay on in the package.
  rm -rf "$prefix" "$folder/share"
  configure "$folder" "${@:3}"
  compile "$folder" mangala mangala-player mangala-editor
  build_web_runtime "$folder"
  cmake --install "$folder" --prefix "$prefix" --component programs --strip >/dev/null
}

case $* in
  "") make_deb ;;
  windows) make_windows_zip ;;
  *)
    echo "Usage: ./run package [windows]" >&2
    exit 2
    ;;
esac
