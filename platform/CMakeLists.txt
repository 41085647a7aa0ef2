find_package(Threads REQUIRED)
find_package(CLI11 2.1 REQUIRED)

mangala_library(mangala_platform platform FOLDERS . USES mangala_internals Threads::Threads
  PRIVATE CLI11::CLI11)
