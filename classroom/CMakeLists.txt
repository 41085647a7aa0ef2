find_library(MANGALA_CSV csv DOC "libcsv (Debian: libcsv-dev)" REQUIRED)
find_path(MANGALA_CSV_DIR csv.h REQUIRED)

mangala_library(mangala_classroom classroom FOLDERS . USES mangala_platform PRIVATE "${MANGALA_CSV}")
target_include_directories(mangala_classroom SYSTEM PRIVATE "${MANGALA_CSV_DIR}")
