find_package(PkgConfig REQUIRED)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(WINDOW REQUIRED IMPORTED_TARGET glfw3 gl)

file(GLOB templates CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" templates/*.json)
foreach(template IN LISTS templates)
  configure_file("${template}" "${MANGALA_DATA_DIR}/${template}" COPYONLY)
endforeach()

mangala_library(mangala_editor_core editor/core FOLDERS core core/gradebook core/live core/tournament
  USES mangala_classroom mangala_export)
# The widgets and the panels need neither a display nor OpenGL.
mangala_library(mangala_editor_ui editor/ui FOLDERS ui USES mangala_editor_core PkgConfig::IMGUI
  PRIVATE PkgConfig::STB)
mangala_library(mangala_editor_panels editor/panels FOLDERS panels panels/gradebook panels/live
  panels/tournament
  USES mangala_editor_ui mangala_screens)

mangala_library(mangala_editor_window editor FOLDERS . USES mangala_editor_panels PkgConfig::WINDOW)

add_executable(mangala-editor main.cpp)
target_link_libraries(mangala-editor PRIVATE mangala_editor_window)
