find_package(Boost 1.74 REQUIRED)
pkg_check_modules(NET_LIBRARIES REQUIRED IMPORTED_TARGET libsodium zlib)

mangala_library(mangala_net net FOLDERS . USES mangala_platform
  PRIVATE Boost::headers PkgConfig::NET_LIBRARIES)
if(WIN32)
  target_link_libraries(mangala_net PRIVATE ws2_32 mswsock iphlpapi)
  target_compile_options(mangala_net PRIVATE -Wa,-mbig-obj)
endif()
