# Two components: `programs` is what a school needs, and `engine` is the CMake package.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

function(mangala_install_font_licence)
  find_file(MANGALA_FONT_LICENCE NAMES OFL.txt copyright
    PATHS /usr/share/doc/fonts-sil-andika /usr/share/licenses/sil-andika-fonts
    DOC "Andika's licence, which has to travel with the font"
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  if(MANGALA_FONT_LICENCE)
    install(FILES "${MANGALA_FONT_LICENCE}" RENAME OFL.txt
      DESTINATION share/mangala/fonts COMPONENT programs)
  else()
    install(CODE [[message(FATAL_ERROR "Andika may not be copied without its licence. "
      "Configure again with -DMANGALA_FONT_LICENCE=/path/to/OFL.txt")]] COMPONENT programs)
  endif()
endfunction()

# The pages are written while installing, from the program's own help.
function(mangala_install_man_pages program)
  set(pages "${PROJECT_BINARY_DIR}/man/${program}")
  install(CODE "execute_process(COMMAND \"${PROJECT_SOURCE_DIR}/packaging/man-pages.sh\"
    \"$<TARGET_FILE:${program}>\" \"${pages}\" COMMAND_ERROR_IS_FATAL ANY)" COMPONENT programs)
  install(DIRECTORY "${pages}/" TYPE MAN COMPONENT programs)
endfunction()

# The programs find share/mangala from their own folder, so neither place is a setting.
function(mangala_install_program program)
  if(WIN32)
    install(TARGETS ${program} DESTINATION . COMPONENT programs)
    return()
  endif()
  install(TARGETS ${program} DESTINATION bin COMPONENT programs)
  if(NOT CMAKE_CROSSCOMPILING)
    mangala_install_man_pages(${program})
  endif()
  if(NOT program STREQUAL "mangala")
    install(FILES assets/desktop/${program}.desktop
      DESTINATION share/applications COMPONENT programs)
    install(FILES assets/icons/${program}.svg
      DESTINATION share/icons/hicolor/scalable/apps COMPONENT programs)
  endif()
endfunction()

# The package is written out, since an export would carry the engine's internal include folder and
# its private use of nlohmann/json.
function(mangala_install_engine)
  set(package "${CMAKE_INSTALL_LIBDIR}/cmake/Mangala")
  set(engine_file "${CMAKE_STATIC_LIBRARY_PREFIX}mangala_engine${CMAKE_STATIC_LIBRARY_SUFFIX}")
  configure_package_config_file(cmake/MangalaConfig.cmake.in package/MangalaConfig.cmake
    INSTALL_DESTINATION "${package}" PATH_VARS CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR)
  write_basic_package_version_file(package/MangalaConfigVersion.cmake
    COMPATIBILITY SameMajorVersion)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/package/" DESTINATION "${package}" COMPONENT engine)
  install(TARGETS mangala_engine ARCHIVE COMPONENT engine)
  install(DIRECTORY engine/include/ TYPE INCLUDE COMPONENT engine)
  install(DIRECTORY examples DESTINATION share/doc/mangala-tutor COMPONENT engine)
endfunction()

if(EXISTS "${MANGALA_DATA_DIR}/fonts")
  mangala_install_font_licence()
endif()
# Packs, templates, fonts, and the web export's runtime if it has been built.
install(DIRECTORY "${MANGALA_DATA_DIR}/" DESTINATION share/mangala COMPONENT programs)
install(FILES assets/pack.schema.json DESTINATION share/mangala COMPONENT programs)
install(DIRECTORY docs/ DESTINATION share/doc/mangala-tutor COMPONENT programs)
foreach(program mangala mangala-player mangala-editor)
  if(TARGET ${program})
    mangala_install_program(${program})
  endif()
endforeach()
mangala_install_engine()
