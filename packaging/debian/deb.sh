# shellcheck shell=bash disable=SC2154
# The Debian package. Sourced by package.sh.

# The project names no maintainer, so the field is whoever builds the package, if they say.
maintainer="${DEBFULLNAME:-Mangala Tutor} <${DEBEMAIL:-no-maintainer@mangala-tutor.invalid}>"

# Code from these is inside the programs or the web runtime.
embedded_packages=(libcli11-dev libimgui-dev nlohmann-json3-dev node-pako node-markdown-it
  libstb-dev lzma-dev emscripten liblemon-dev)

add_icons() {
  local share=$1 program size folder
  for size in 48 256; do
    folder=$share/icons/hicolor/${size}x$size/apps
    mkdir -p "$folder"
    for program in mangala-player mangala-editor; do
      rsvg-convert --width "$size" --output "$folder/$program.png" "$root/assets/icons/$program.svg"
    done
  done
}

add_documents() {
  local share=$1 documents=$1/doc/mangala-tutor package
  install -m 644 "$root/packaging/debian/copyright" "$documents/copyright"
  for package in "${embedded_packages[@]}"; do
    install -D -m 644 "/usr/share/doc/$package/copyright" "$documents/third-party/$package.txt"
  done
  printf 'mangala-tutor (%s) unstable; urgency=medium\n\n  * %s\n\n -- %s  %s\n' "$version" \
    "Package of version $version." "$maintainer" "$(date --utc -R --date "@$SOURCE_DATE_EPOCH")" \
    >"$documents/changelog"
  find "$documents/changelog" "$share/man" -type f -exec gzip -9n {} +
  install -D -m 644 "$root/packaging/debian/lintian-overrides" \
    "$share/lintian/overrides/mangala-tutor"
}

# dpkg-gencontrol and dpkg-shlibdeps expect to run above a folder called debian.
add_control_files() (
  local tree=$1
  cd "$tree/../.." || exit
  printf 'Maintainer: %s\n' "$maintainer" | cat - "$root/packaging/debian/control" >debian/control
  gzip -dc "$tree/usr/share/doc/mangala-tutor/changelog.gz" >debian/changelog
  mkdir "$tree/DEBIAN"
  dpkg-shlibdeps --warnings=0 "$tree"/usr/bin/*
  dpkg-gencontrol -P"$tree"
  cd "$tree" || exit
  find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums
)

make_deb() {
  local tree=$output/deb/debian/mangala-tutor package
  install_missing dpkg-dev librsvg2-bin
  rm -rf "$output/deb"
  export DEB_BUILD_MAINT_OPTIONS='hardening=+all reproducible=-fixfilepath,-fixdebugpath'
  export DEB_CXXFLAGS_MAINT_STRIP=-g
  stage_programs "$output/linux" "$tree/usr" \
    -DCMAKE_CXX_FLAGS="$(dpkg-buildflags --get CPPFLAGS) $(dpkg-buildflags --get CXXFLAGS)" \
    -DCMAKE_EXE_LINKER_FLAGS="$(dpkg-buildflags --get LDFLAGS)"
  strip --remove-section=.comment "$tree"/usr/bin/*
  add_icons "$tree/usr/share"
  add_documents "$tree/usr/share"
  add_control_files "$tree"
  package=$output/mangala-tutor_${version}_$(dpkg --print-architecture).deb
  dpkg-deb --root-owner-group -Zxz --build "$tree" "$package" >/dev/null
  echo "$package"
}
