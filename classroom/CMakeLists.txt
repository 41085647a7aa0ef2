find_library(MANGALA_CSV csv DOC "libcsv (Debian: libcsv-dev)" REQUIRED)
find_path(MANGALA_CSV_DIR csv.h REQUIRED)
find_path(MANGALA_LEMON_DIR lemon/matching.h DOC "LEMON (Debian: liblemon-dev)" REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CLASSROOM_LIBRARIES REQUIRED IMPORTED_TARGET sqlite3 libzip pugixml freexl xlsxwriter
  qrcodegencpp)

mangala_library(mangala_classroom classroom FOLDERS . lists book term next live tournament
  USES mangala_net PRIVATE Boost::headers "${MANGALA_CSV}" PkgConfig::CLASSROOM_LIBRARIES)
target_include_directories(mangala_classroom SYSTEM PRIVATE "${MANGALA_CSV_DIR}" "${MANGALA_LEMON_DIR}")
target_compile_definitions(mangala_classroom PRIVATE LEMON_ONLY_TEMPLATES)
