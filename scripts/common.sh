# shellcheck shell=bash disable=SC2034
# What the verbs of ./run share: the package lists, and configuring and compiling a build folder.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build="$root/build"

build_packages=(g++ cmake make ninja-build pkg-config nlohmann-json3-dev libcli11-dev
  libutf8proc-dev libcsv-dev zlib1g-dev libmd4c-dev libstb-dev libb64-dev libexif-dev
  libsqlite3-dev libzip-dev libpugixml-dev libfreexl-dev libxlsxwriter-dev
  libboost-dev libsodium-dev libqrcodegencpp-dev liblemon-dev
  libsdl2-dev libsdl2-ttf-dev libimgui-dev libglfw3-dev libgl-dev libcairo2-dev libpango1.0-dev
  libfontconfig-dev libfribidi-dev fonts-sil-andika)
editor_packages=(libgl1-mesa-dri zenity xdg-utils)
test_packages=(doctest-dev libvalijson-dev xvfb xauth xdotool libgl1-mesa-dri x11-xkb-utils
  poppler-utils fonts-dejavu-core chromium chromium-sandbox firefox-esr webkit2gtk-driver
  libreoffice-calc-nogui zbar-tools imagemagick xclip)
web_packages=(emscripten node-pako node-markdown-it lzma-dev xz-utils)
fuzz_packages=(clang libclang-rt-dev jq doctest-dev libvalijson-dev)
lint_packages=(clang-format clang-tidy shellcheck git jq eslint node-typescript)

install_missing() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian. If the build fails, install the equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    if ! dpkg-query -W -f='${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed'; then
      missing+=("$package")
    fi
  done
  if ((${#missing[@]} == 0)); then
    return
  fi
  echo "Installing missing packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -o DPkg::Lock::Timeout=300 install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Build output goes to standard error, so that `./run cli ... --json` prints JSON alone.
configure() {
  local folder=$1
  shift
  install_missing "${build_packages[@]}"
  local first_time=()
  if [[ ! -f $folder/CMakeCache.txt ]]; then
    first_time=(-G Ninja -DMANGALA_UNITY=ON)
  fi
  if [[ ${CI:-} == true ]]; then
    set -- "$@" -DMANGALA_WERROR=ON
  fi
  if [[ $# -gt 0 || ! -f $folder/compile_commands.json ]]; then
    cmake -S "$root" -B "$folder" "${first_time[@]}" --log-level=WARNING "$@" >&2
  fi
}

compile() {
  local folder=$1
  shift
  cmake --build "$folder" --parallel "${JOBS:-$(nproc)}" --target "$@" >&2
}

# Compiles the runtime that exported web pages carry, and puts it in a build folder's data.
build_web_runtime() {
  local data="${1:-$build}/share/mangala/web"
  local toolchain=${EMSCRIPTEN:-/usr/share/emscripten}/cmake/Modules/Platform/Emscripten.cmake
  install_missing "${build_packages[@]}" "${web_packages[@]}"
  (
    export NODE_PATH=/usr/share/nodejs
    configure "$root/build-web" -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_TOOLCHAIN_FILE="$toolchain"
    compile "$root/build-web" web_runtime
  )
  install -D --mode=644 --compare "$root/build-web/runtime.html" "$data/runtime.html"
}
