# The programs look for their data in ../share/mangala beside the executable, so the build tree
# gets the same shape as an installation.
set(MANGALA_DATA_DIR "${PROJECT_BINARY_DIR}/share/mangala")

file(GLOB packs CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" lessons/*.json puzzles/*.json)
foreach(pack IN LISTS packs)
  configure_file("${pack}" "${MANGALA_DATA_DIR}/${pack}" COPYONLY)
endforeach()

if(MANGALA_PLAYER OR MANGALA_EDITOR)
  foreach(weight Regular Bold Italic BoldItalic)
    find_file(MANGALA_FONT_${weight} "Andika-${weight}.ttf"
      PATHS /usr/share/fonts /usr/local/share/fonts
      PATH_SUFFIXES truetype/andika andika sil-andika-fonts TTF
      DOC "The Andika font (Debian: fonts-sil-andika)"
      NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    configure_file("${MANGALA_FONT_${weight}}" "${MANGALA_DATA_DIR}/fonts/Andika-${weight}.ttf"
      COPYONLY)
  endforeach()
endif()
