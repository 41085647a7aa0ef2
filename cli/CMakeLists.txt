find_package(CLI11 2.1 REQUIRED)

mangala_library(mangala_cli cli FOLDERS . USES mangala_classroom PRIVATE mangala_export CLI11::CLI11)

add_executable(mangala main.cpp)
target_link_libraries(mangala PRIVATE mangala_cli)
