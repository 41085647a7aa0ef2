find_package(doctest REQUIRED)

# Tests are many and run briefly, so they compile without optimisation.
mangala_sources(sources support)
add_library(mangala_test_support STATIC ${sources})
# Apart from the rest, so that a program with its own main can use the simulated pupils.
set_source_files_properties(support/main.cpp support/doctest.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(mangala_test_support PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(mangala_test_support PUBLIC mangala_classroom doctest::doctest)
target_compile_options(mangala_test_support INTERFACE -O0)
target_compile_definitions(mangala_test_support PUBLIC
  MANGALA_SOURCE_DIR="${PROJECT_SOURCE_DIR}" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

# One test program from the sources in FOLDERS.
function(mangala_test name)
  cmake_parse_arguments(PARSE_ARGV 1 TEST "" "" "FOLDERS;LIBRARIES")
  mangala_sources(sources ${TEST_FOLDERS})
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE mangala_test_support ${TEST_LIBRARIES})
  add_test(NAME ${name} COMMAND ${name}_tests)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT
    "XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/user-data/${name};XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/user-cache/${name}")
endfunction()

# A benchmark is one source file in bench/. It exits with 1 if it misses its target.
add_custom_target(benchmarks)
function(mangala_benchmark name)
  add_executable(bench_${name} EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/tests/bench/${name}.cpp")
  set_target_properties(bench_${name} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
  target_include_directories(bench_${name} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(bench_${name} PRIVATE mangala_platform ${ARGN})
  add_dependencies(benchmarks bench_${name})
endfunction()
mangala_benchmark(levels)
mangala_benchmark(perfect)
mangala_benchmark(verdict)
mangala_benchmark(exactness)
mangala_benchmark(packs)
mangala_benchmark(versions)
# The tests' -O0 would put unoptimised copies of the library's inline functions in their place.
mangala_benchmark(gradebook mangala_classroom $<LINK_ONLY:mangala_test_support>)
mangala_benchmark(pairing mangala_classroom)
if(UNIX)
  mangala_benchmark(solver)
  target_compile_definitions(bench_solver PRIVATE MANGALA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()

add_executable(sample_term EXCLUDE_FROM_ALL sample_term.cpp)
target_link_libraries(sample_term PRIVATE mangala_test_support)
add_executable(sample_class EXCLUDE_FROM_ALL sample_class.cpp)
target_link_libraries(sample_class PRIVATE mangala_test_support)

# The checker searches too much to go without optimisation.
mangala_sources(sources book/checker)
add_library(mangala_book_checker STATIC ${sources})
target_include_directories(mangala_book_checker PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(mangala_book_checker PUBLIC mangala_internals)
add_executable(check_book EXCLUDE_FROM_ALL check_book.cpp)
target_link_libraries(check_book PRIVATE mangala_book_checker)
add_executable(make_book EXCLUDE_FROM_ALL make_book.cpp)
target_link_libraries(make_book PRIVATE mangala_platform)
mangala_test(book FOLDERS book LIBRARIES mangala_book_checker)

mangala_test(engine FOLDERS base rules solver search explain pack match lesson compose learner
  platform)
mangala_test(classroom FOLDERS classroom)
mangala_test(cli FOLDERS cli LIBRARIES mangala_cli)
add_dependencies(cli_tests mangala)
if(UNIX)
  mangala_test(live FOLDERS live LIBRARIES mangala_cli)
  target_sources(live_tests PRIVATE fuzz/claims.cpp fuzz/device.cpp fuzz/gradebook.cpp
    fuzz/live.cpp fuzz/picture.cpp fuzz/tournament.cpp)
  add_dependencies(live_tests mangala)
  mangala_benchmark(live mangala_classroom)
endif()
mangala_test(tournament FOLDERS tournament LIBRARIES mangala_cli)
add_subdirectory(export)
add_subdirectory(player)
add_subdirectory(fuzz)

if(MANGALA_EDITOR)
  add_subdirectory(editor)
  add_subdirectory(e2e)
endif()
mangala_benchmark(compose)
