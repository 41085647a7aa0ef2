mangala_sources(sources view view/screens)
add_library(mangala_view STATIC ${sources})
target_include_directories(mangala_view PUBLIC .)
target_link_libraries(mangala_view PUBLIC mangala_engine)
