find_package(CLI11 2.1 REQUIRED)

# The exports are the editor's, but the command has them even where the editor is not built.
add_subdirectory(../editor/export "${PROJECT_BINARY_DIR}/editor/export")

mangala_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(mangala_cli STATIC ${sources})
target_include_directories(mangala_cli PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(mangala_cli PUBLIC mangala_host PRIVATE mangala_export CLI11::CLI11)

add_executable(mangala main.cpp)
target_link_libraries(mangala PRIVATE mangala_cli)
