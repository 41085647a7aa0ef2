mangala_library(mangala_classroom classroom FOLDERS . USES mangala_platform)
