mangala_sources(sources view view/screens)
add_library(mangala_view STATIC ${sources})
target_include_directories(mangala_view PUBLIC .)
target_link_libraries(mangala_view PUBLIC mangala_engine)

if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()
if(NOT MANGALA_PLAYER)
  return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf>=2.0.18)

mangala_sources(sources sdl)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(mangala_sdl STATIC ${sources})
target_link_libraries(mangala_sdl PUBLIC mangala_view mangala_host PkgConfig::SDL)

add_executable(mangala-player sdl/main.cpp)
target_link_libraries(mangala-player PRIVATE mangala_sdl)
