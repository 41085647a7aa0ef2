find_package(Threads REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(PLATFORM_LIBRARIES REQUIRED IMPORTED_TARGET stb libexif fontconfig fribidi)

mangala_library(mangala_platform platform FOLDERS . USES mangala_internals Threads::Threads
  PRIVATE CLI11::CLI11 PkgConfig::PLATFORM_LIBRARIES)
add_subdirectory(net)
