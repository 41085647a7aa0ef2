find_package(PkgConfig REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(WINDOW REQUIRED IMPORTED_TARGET glfw3 gl)

file(GLOB templates CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" templates/*.json)
foreach(template IN LISTS templates)
  configure_file("${template}" "${MANGALA_DATA_DIR}/${template}" COPYONLY)
endforeach()

# The document, its commands and its files. This library cannot see ImGui.
mangala_sources(sources core)
add_library(mangala_editor_core STATIC ${sources})
target_include_directories(mangala_editor_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(mangala_editor_core PUBLIC mangala_host mangala_export
  PRIVATE nlohmann_json::nlohmann_json)

# The panels, which need neither a display nor OpenGL.
mangala_sources(sources ui panels)
add_library(mangala_editor_ui STATIC ${sources})
target_link_libraries(mangala_editor_ui PUBLIC mangala_editor_core mangala_view PkgConfig::IMGUI)

mangala_sources(sources .)
add_executable(mangala-editor ${sources})
target_link_libraries(mangala-editor PRIVATE mangala_editor_ui PkgConfig::WINDOW)
