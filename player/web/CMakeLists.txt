set(runtime "${PROJECT_BINARY_DIR}/runtime.html")
find_path(MANGALA_PAKO lib/zlib/crc32.js PATHS /usr/share/nodejs/pako
  NO_CMAKE_FIND_ROOT_PATH DOC "pako, for CRC-32 (Debian: node-pako)" REQUIRED)
find_path(MANGALA_MARKDOWN_IT lib/rules_inline/emphasis.js PATHS /usr/share/nodejs/markdown-it
  NO_CMAKE_FIND_ROOT_PATH DOC "markdown-it, for bold and italics (Debian: node-markdown-it)" REQUIRED)
find_path(MANGALA_LZMA LzmaDec.c PATHS /usr/include/lzma
  NO_CMAKE_FIND_ROOT_PATH DOC "The LZMA SDK's decoder (Debian: lzma-dev)" REQUIRED)

add_executable(mangala_unpacker unpacker/main.cpp "${MANGALA_LZMA}/LzmaDec.c")
set_source_files_properties("${MANGALA_LZMA}/LzmaDec.c" PROPERTIES LANGUAGE CXX COMPILE_OPTIONS "-O2;-w")
set_target_properties(mangala_unpacker PROPERTIES SUFFIX .wasm)
target_include_directories(mangala_unpacker SYSTEM PRIVATE "${MANGALA_LZMA}")
target_link_options(mangala_unpacker PRIVATE
  -O2 --no-entry -sTOTAL_STACK=65536 -sEXPORTED_FUNCTIONS=_malloc,_unpack)

mangala_sources(sources .)
add_executable(mangala_web ${sources})
mangala_headers(mangala_web . web)
target_link_libraries(mangala_web PRIVATE mangala_screens)
# Asyncify lets a search give way to the browser in the middle, since a page opened from a file
# has no threads. It doubles the size of a function, so it passes over those that no search runs
# inside: drawing, JSON, texts, containers, sorting, copying and destroying.
set(never_searching nlohmann::* mangala::view::Controls::* mangala::view::Table::*
  mangala::view::Animation::* mangala::Message::* mangala::Workbook::* mangala::Text::*
  mangala::Styled::* stbi_* *__split_buffer* *__vector_base* *::destroy_deallocate* *::__clone* *::~*
  *::__push_back_slow_path* *::push_back* *::vector<*>::vector* *::__construct_at_end*
  *::__construct_range* *::__construct_backward* *::__tree<*>::* *inplace_merge* *::__stable_sort*
  *::__merge_move* *::__sort* *::__insertion_sort*)
# Functions with the same code are merged first, under any one of their names. So no pattern may
# match the call operator of a std::function, which the one that a search calls through can share.
foreach(type view::Ui view::Canvas view::Button nlohmann:: ::Value ::Fields ::live:: ::Keys ::Codec)
  list(APPEND never_searching "mangala*${type}*" "std::__2::__function::__func*${type}*")
endforeach()
list(JOIN never_searching "," never_searching)
target_link_options(mangala_web PRIVATE
  -Oz -fexceptions --bind --no-entry -sENVIRONMENT=web -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
  -sMODULARIZE -sEXPORT_NAME=loadEngine -sINCOMING_MODULE_JS_API=wasmBinary,locateFile
  -sASYNCIFY -sASYNCIFY_STACK_SIZE=1048576 "-sASYNCIFY_REMOVE=${never_searching}")

file(GLOB page CONFIGURE_DEPENDS page/*)
add_custom_command(OUTPUT "${runtime}"
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/bundle.sh" "$<TARGET_FILE:mangala_web>"
    "$<TARGET_FILE:mangala_unpacker>" "${MANGALA_PAKO}" "${MANGALA_MARKDOWN_IT}" "${runtime}"
  DEPENDS mangala_web mangala_unpacker bundle.sh ${page}
  VERBATIM)
add_custom_target(web_runtime ALL DEPENDS "${runtime}")
