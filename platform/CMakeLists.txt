find_package(Threads REQUIRED)
mangala_library(mangala_platform platform FOLDERS . USES mangala_internals Threads::Threads)
