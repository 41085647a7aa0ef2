include("${PROJECT_SOURCE_DIR}/cmake/Translations.cmake")
mangala_embed_translations("${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")

mangala_sources(sources text rules solve search explain pack play lesson lesson/steps compose learner learner/version1 results)
add_library(mangala_engine STATIC ${sources} "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")
target_include_directories(mangala_engine PUBLIC include .)
target_compile_definitions(mangala_engine PRIVATE MANGALA_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  # The rest of a web page is compiled for size, but a learner waits for these.
  mangala_sources(searches rules solve search)
  set_source_files_properties(${searches} PROPERTIES COMPILE_OPTIONS -O2)

  # A private include folder exposes nlohmann/json without the rest of the host's headers.
  find_path(MANGALA_JSON_DIR nlohmann/json.hpp PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(COPY "${MANGALA_JSON_DIR}/nlohmann" DESTINATION "${CMAKE_CURRENT_BINARY_DIR}/json")
  target_include_directories(mangala_engine SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/json")
  return()
endif()

find_package(nlohmann_json 3.11 REQUIRED)
target_link_libraries(mangala_engine PRIVATE nlohmann_json::nlohmann_json)

find_package(Threads REQUIRED)
mangala_sources(sources host)
add_library(mangala_host STATIC ${sources})
target_link_libraries(mangala_host PUBLIC mangala_engine Threads::Threads)
