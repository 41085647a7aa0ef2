mangala_library(mangala_draw draw FOLDERS draw USES mangala_internals)
mangala_library(mangala_screens screens FOLDERS screens USES mangala_draw)

if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()
if(NOT MANGALA_PLAYER)
  return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf>=2.0.18)

mangala_library(mangala_sdl sdl FOLDERS sdl USES mangala_screens mangala_platform mangala_net
  PkgConfig::SDL)

add_executable(mangala-player sdl/main.cpp)
target_link_libraries(mangala-player PRIVATE mangala_sdl)
