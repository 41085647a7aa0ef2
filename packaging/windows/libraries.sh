#!/usr/bin/env bash
# Cross-builds static libraries for Windows from Debian's source packages into the folder
# $MANGALA_WINDOWS_PREFIX. A library that is there already is left alone.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
prefix=$MANGALA_WINDOWS_PREFIX
work=$prefix/work
host=x86_64-w64-mingw32
jobs=${JOBS:-$(nproc)}
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig

private_apt() {
  apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/apt/sources" \
    -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt/cache" "$@"
}

# The machine's own apt sources, turned into source lists in a private folder.
list_source_packages() {
  local list sources=$work/apt/sources
  mkdir -p "$sources" "$work/apt/lists/partial" "$work/apt/cache"
  for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    if [[ -f $list ]]; then
      sed -E '/^deb-src\s/d; s/^deb\s/deb-src /; s/^Types:.*/Types: deb-src/' "$list" \
        >"$sources/$(basename "$list")"
    fi
  done
  private_apt update
}

# Unpacks a source package with Debian's patches, and enters it.
enter_source() {
  private_apt source --download-only "$1"
  dpkg-source --extract "$1"_*.dsc source
  cd source
}

# The same without Debian's patches, which not every mirror carries for every package.
enter_upstream_source() {
  private_apt source --tar-only "$1"
  mkdir source
  tar --extract --file "$1"_*.orig.tar.?z --directory source --strip-components 1
  cd source
}

source_version() {
  dpkg-parsechangelog --show-field Version
}

cmake_install() {
  cmake -S . -B ../build -G Ninja --toolchain "$here/toolchain.cmake" \
    -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib \
    -DBUILD_SHARED_LIBS=OFF "$@"
  cmake --build ../build --parallel "$jobs" --target install
}

# The first argument is the subfolder that holds the library, without its tests and tools.
autotools_install() {
  ./configure --host="$host" --prefix="$prefix" --disable-shared --disable-dependency-tracking \
    CC="$host-gcc-posix" CXX="$host-g++-posix" CFLAGS=-O1 "${@:2}"
  make -C "$1" -j "$jobs" install
}

meson_install() {
  meson setup ../build --cross-file "$here/meson-cross.ini" --prefix "$prefix" --libdir lib \
    --buildtype plain --optimization 1 --default-library static --wrap-mode nodownload \
    --auto-features disabled -D{c,cpp}_args="-I$prefix/include" \
    -D{c,cpp}_link_args="-L$prefix/lib" "$@"
  ninja -C ../build -j "$jobs" install
}

keep_licence() {
  cat "${@:2}" >"$prefix/licences/$1.txt"
}

# These need no compiling, but the cross compiler must not see the rest of /usr/include.
build_ready_made() {
  cp -r /usr/include/{nlohmann,CLI} /usr/$host/include/{zlib,zconf}.h "$prefix/include"
  cp /usr/$host/lib/libz.a "$prefix/lib"
  write_pkg_config zlib 1 -lz
  write_pkg_config gl 1 -lopengl32
  cp -r /usr/share/cmake/{nlohmann_json,CLI11} "$prefix/share/cmake"
}

write_pkg_config() {
  printf '%s\n' "Name: $1" "Description: $1" "Version: $2" "Libs: -L$prefix/lib $3" \
    "Cflags: -I$prefix/include/${4:-}" >"$PKG_CONFIG_LIBDIR/$1.pc"
}

build_utf8proc() {
  enter_source utf8proc
  "$host-gcc-posix" -O1 -DUTF8PROC_STATIC -c utf8proc.c
  "$host-ar" rcs "$prefix/lib/libutf8proc.a" utf8proc.o
  cp utf8proc.h "$prefix/include"
  write_pkg_config libutf8proc 2 -lutf8proc
  sed -i 's/^Cflags:/& -DUTF8PROC_STATIC/' "$PKG_CONFIG_LIBDIR/libutf8proc.pc"
  keep_licence utf8proc LICENSE.md
}

build_csv() {
  enter_source libcsv
  "$host-gcc-posix" -O1 -I. -c libcsv.c
  "$host-ar" rcs "$prefix/lib/libcsv.a" libcsv.o
  cp csv.h "$prefix/include"
  keep_licence libcsv COPYING.LESSER
}

build_md4c() {
  enter_upstream_source md4c
  "$host-gcc-posix" -O1 -c src/md4c.c
  "$host-ar" rcs "$prefix/lib/libmd4c.a" md4c.o
  cp src/md4c.h "$prefix/include"
  write_pkg_config md4c 0.4 -lmd4c
  keep_licence md4c LICENSE.md
}

build_b64() {
  enter_upstream_source libb64
  "$host-gcc-posix" -O1 -Iinclude -c src/c{en,de}code.c
  "$host-ar" rcs "$prefix/lib/libb64.a" ./*.o
  cp -r include/b64 "$prefix/include"
  keep_licence libb64 LICENSE
}

# Each of its headers holds its own source.
build_stb() {
  local part
  cp -r /usr/include/stb "$prefix/include"
  for part in image image_resize image_write truetype; do
    "$host-gcc-posix" -O2 "-DSTB_${part^^}_IMPLEMENTATION" -x c -c "$prefix/include/stb/stb_$part.h" \
      -o "$part.o"
  done
  "$host-ar" rcs "$prefix/lib/libstb.a" ./*.o
  write_pkg_config stb 0 -lstb stb
  keep_licence stb /usr/share/doc/libstb-dev/copyright
}

build_exif() {
  enter_upstream_source libexif
  autoreconf --install
  autotools_install libexif --disable-{nls,docs}
  write_pkg_config libexif 0.6 -lexif
  keep_licence libexif COPYING
}

build_freetype() {
  enter_source freetype
  cmake_install -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
  keep_licence FreeType LICENSE.TXT docs/FTL.TXT
}

build_sdl() {
  enter_source libsdl2
  cmake_install -DSDL_{SHARED,TEST,RENDER,JOYSTICK,HAPTIC,HIDAPI,POWER,SENSOR,LOCALE}=OFF \
    -DSDL_{FILESYSTEM,OPENGL,OPENGLES,VULKAN,DIRECTX,XINPUT,DISKAUDIO,OFFSCREEN}=OFF \
    -DSDL2_DISABLE_SDL2MAIN=ON
  keep_licence SDL2 LICENSE.txt
}

build_sdl_ttf() {
  enter_source libsdl2-ttf
  cmake_install -DSDL2TTF_{SAMPLES,VENDORED,HARFBUZZ}=OFF
  write_pkg_config SDL2_ttf "$(source_version)" "-lSDL2_ttf -lSDL2 -lfreetype -lz" SDL2
  keep_licence SDL2_ttf LICENSE.txt
}

build_glfw() {
  enter_source glfw3
  cmake_install -DGLFW_BUILD_{EXAMPLES,TESTS,DOCS}=OFF
  keep_licence GLFW LICENSE.md
}

build_imgui() {
  enter_source imgui
  "$host-g++-posix" -O1 -I. -c imgui{,_draw,_tables,_widgets}.cpp misc/cpp/imgui_stdlib.cpp \
    backends/imgui_impl_opengl2.cpp
  "$host-ar" rcs "$prefix/lib/libimgui.a" ./*.o
  install -D -m 644 -t "$prefix/include/imgui" ./*.h misc/cpp/*.h
  install -D -m 644 -t "$prefix/include/imgui/backends" backends/*.h
  write_pkg_config imgui 1 "-limgui -limm32" imgui
  keep_licence ImGui LICENSE.txt
}

build_png() {
  enter_upstream_source libpng1.6
  cmake_install -DPNG_{SHARED,EXECUTABLES,TESTS}=OFF
  write_pkg_config libpng 1.6 "-lpng16 -lz" libpng16
  keep_licence libpng LICENSE
}

build_pixman() {
  enter_upstream_source pixman
  autotools_install pixman --disable-{mmx,sse2,ssse3,openmp,gtk,libpng}
  make install-pkgconfigDATA
  keep_licence pixman COPYING
}

build_expat() {
  enter_upstream_source expat
  cd expat
  cmake_install -DEXPAT_{SHARED_LIBS,BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}}=OFF
  keep_licence Expat COPYING
}

build_fontconfig() {
  enter_source fontconfig
  meson_install
  keep_licence Fontconfig COPYING
}

# Its name differs from that of a build without fontconfig, which an older cache may hold.
build_cairo_fc() {
  enter_source cairo
  # A static cairo has no DllMain to prepare its locks, and hangs if a font is made first.
  echo '__attribute__((constructor)) static void prepare(void) { CAIRO_MUTEX_INITIALIZE(); }' \
    >>src/cairo-mutex.c
  # Debian's patches make the generated files look stale.
  find . -type f -exec touch --reference configure {} +
  autotools_install src --disable-{xlib,xcb,win32,win32-font,gobject} \
    --disable-{ps,script,interpreter,trace} --enable-{ft,fc,pdf,svg,png} \
    CPPFLAGS="-DCAIRO_WIN32_STATIC_BUILD -I$prefix/include" LDFLAGS="-L$prefix/lib"
  sed -i 's/^Cflags:/& -DCAIRO_WIN32_STATIC_BUILD/; s/^Libs.private:/& -lssp/' \
    "$PKG_CONFIG_LIBDIR/cairo.pc"
  keep_licence cairo COPYING COPYING-MPL-1.1
}

build_pcre() {
  enter_upstream_source pcre2
  cmake_install -DPCRE2_BUILD_{PCRE2GREP,TESTS}=OFF
  sed -i 's/^Cflags:/& -DPCRE2_STATIC/' "$PKG_CONFIG_LIBDIR/libpcre2-8.pc"
  keep_licence PCRE2 LICENCE
}

build_ffi() {
  enter_upstream_source libffi
  autotools_install . --disable-{docs,multi-os-directory}
  keep_licence libffi LICENSE
}

build_intl() {
  enter_upstream_source gettext
  cd gettext-runtime
  autotools_install intl --disable-{java,csharp,libasprintf} --enable-threads=windows
  keep_licence libintl intl/COPYING.LIB
}

build_glib() {
  enter_upstream_source glib2.0
  meson_install -Dtests=false
  keep_licence GLib COPYING
}

build_fribidi() {
  enter_source fribidi
  meson_install -Ddocs=false
  keep_licence FriBidi COPYING
}

build_harfbuzz() {
  enter_source harfbuzz
  "$host-g++-posix" -O1 -fno-exceptions -Wa,-mbig-obj -c src/harfbuzz.cc
  "$host-ar" rcs "$prefix/lib/libharfbuzz.a" harfbuzz.o
  install -D -m 644 -t "$prefix/include/harfbuzz" src/hb*.h
  write_pkg_config harfbuzz "$(source_version)" "-lharfbuzz -lstdc++" harfbuzz
  keep_licence HarfBuzz COPYING
}

build_pango() {
  enter_source pango1.0
  sed -i -E "/^subdir\('(utils|examples|tests|tools)'\)/d" meson.build
  meson_install -D{fontconfig,freetype}=enabled
  keep_licence Pango COPYING
}

build_sqlite() {
  enter_source sqlite3
  ./configure --disable-tcl
  make sqlite3.c
  "$host-gcc-posix" -O1 -DSQLITE_OMIT_LOAD_EXTENSION -c sqlite3.c
  "$host-ar" rcs "$prefix/lib/libsqlite3.a" sqlite3.o
  cp sqlite3.h "$prefix/include"
  write_pkg_config sqlite3 "$(cat VERSION)" -lsqlite3
  keep_licence SQLite LICENSE.md
}

build_zip() {
  enter_source libzip
  cmake_install -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
    -DENABLE_{BZIP2,LZMA,COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
  write_pkg_config libzip 1.7 "-lzip -lz"
  keep_licence libzip LICENSE
}

build_pugixml() {
  enter_source pugixml
  cmake_install
  write_pkg_config pugixml 1 -lpugixml
  keep_licence pugixml LICENSE.md
}

# Debian packages no iconv for Windows, but GLib has one inside it.
build_freexl() {
  enter_source freexl
  touch config.h localcharset.h
  printf '%s\n' 'typedef void *iconv_t;' 'iconv_t iconv_open(const char *, const char *);' \
    'size_t iconv(iconv_t, char **, size_t *, char **, size_t *);' 'int iconv_close(iconv_t);' >iconv.h
  # Windows's own fopen does not take a name in UTF-8.
  "$host-gcc-posix" -O1 -I. -Iheaders -Dfopen=g_fopen -DVERSION='"1"' -c src/freexl.c
  "$host-ar" rcs "$prefix/lib/libfreexl.a" freexl.o
  cp headers/freexl.h "$prefix/include"
  write_pkg_config freexl 1 -lfreexl
  echo "Requires: glib-2.0" >>"$PKG_CONFIG_LIBDIR/freexl.pc"
  keep_licence FreeXL COPYING
}

build_xlsxwriter() {
  enter_upstream_source libxlsxwriter
  cmake_install
  write_pkg_config xlsxwriter 1 "-lxlsxwriter -lz"
  keep_licence libxlsxwriter License.txt
}

build_boost() {
  ln -sfn /usr/include/boost "$prefix/include/boost"
  keep_licence Boost /usr/share/doc/libboost-dev/copyright
}

build_lemon() {
  cp -r /usr/include/lemon "$prefix/include"
}

build_sodium() {
  enter_upstream_source libsodium
  autoreconf --install
  autotools_install src --enable-minimal --disable-{asm,ssp,pie}
  write_pkg_config libsodium 1 "-lsodium -ladvapi32"
  sed -i 's/^Cflags:/& -DSODIUM_STATIC/' "$PKG_CONFIG_LIBDIR/libsodium.pc"
  keep_licence libsodium LICENSE
}

build_qrcodegen() {
  enter_upstream_source qr-code-generator
  "$host-g++-posix" -O1 -c cpp/qrcodegen.cpp
  "$host-ar" rcs "$prefix/lib/libqrcodegencpp.a" qrcodegen.o
  install -D -m 644 -t "$prefix/include/qrcodegen" cpp/qrcodegen.hpp
  write_pkg_config qrcodegencpp 1 -lqrcodegencpp qrcodegen
  keep_licence QR-Code-generator /usr/share/doc/libqrcodegencpp-dev/copyright
}

mkdir -p "$prefix"/{include,lib/pkgconfig,share/cmake,licences,built} "$work"
listed=false
for library in ready_made utf8proc csv md4c b64 stb exif freetype sdl sdl_ttf glfw imgui \
  png pixman expat fontconfig cairo_fc pcre ffi intl glib fribidi harfbuzz pango \
  sqlite zip pugixml freexl xlsxwriter boost lemon sodium qrcodegen; do
  if [[ -f $prefix/built/$library ]]; then
    continue
  fi
  if ! $listed; then
    list_source_packages
    listed=true
  fi
  echo "Building $library for Windows. The log is $work/$library.log" >&2
  rm -rf "${work:?}/$library"
  mkdir "$work/$library"
  trap 'tail "$work/$library.log" >&2' ERR
  (
    cd "$work/$library"
    "build_$library"
  ) >"$work/$library.log" 2>&1
  touch "$prefix/built/$library"
done
rm -rf "$work"
