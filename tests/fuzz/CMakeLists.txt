# Only clang can link this, in the folder that scripts/fuzz.sh makes. It is declared in every build
# so that the lint sees it.
mangala_sources(sources .)
add_executable(fuzz EXCLUDE_FROM_ALL ${sources})
target_include_directories(fuzz PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(fuzz PRIVATE MANGALA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz PRIVATE mangala_classroom)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
