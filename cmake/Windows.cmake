# What the programs need on Windows beyond their sources.
enable_language(RC)
find_program(MANGALA_RSVG rsvg-convert REQUIRED)
find_program(MANGALA_ICOTOOL icotool REQUIRED)
set(windows_sources "${PROJECT_SOURCE_DIR}/packaging/windows")

# platform/convert_windows.cpp says why mbrtowc is replaced.
target_link_options(mangala_platform INTERFACE LINKER:--wrap=mbrtowc,--undefined=__wrap_mbrtowc)

# Gives a program its icon, version and manifest.
function(mangala_add_resources program picture)
  set(folder "${PROJECT_BINARY_DIR}/resources/${program}")
  set(svg "${PROJECT_SOURCE_DIR}/assets/icons/${picture}.svg")
  set(sizes 16 24 32 48 64 128)
  set(drawing "")
  foreach(size IN LISTS sizes)
    list(APPEND drawing COMMAND "${MANGALA_RSVG}" -w ${size} -o ${size}.png "${svg}")
  endforeach()
  list(TRANSFORM sizes APPEND .png OUTPUT_VARIABLE pictures)
  add_custom_command(OUTPUT "${folder}/icon.ico" ${drawing}
    COMMAND "${MANGALA_ICOTOOL}" --create -o icon.ico ${pictures}
    DEPENDS "${svg}" WORKING_DIRECTORY "${folder}" VERBATIM)
  configure_file("${windows_sources}/program.manifest" "${folder}/program.manifest" COPYONLY)
  configure_file("${windows_sources}/program.rc.in" "${folder}/program.rc" @ONLY)
  set_source_files_properties("${folder}/program.rc" PROPERTIES
    OBJECT_DEPENDS "${folder}/icon.ico;${folder}/program.manifest")
  add_library(${program}-resources OBJECT "${folder}/program.rc")
  target_link_libraries(${program} PRIVATE ${program}-resources)
endfunction()

mangala_add_resources(mangala mangala-player)

if(TARGET mangala-player)
  target_compile_definitions(mangala_sdl PUBLIC SDL_MAIN_HANDLED)
  set_target_properties(mangala-player PROPERTIES WIN32_EXECUTABLE ON)
  mangala_add_resources(mangala-player mangala-player)
endif()

if(TARGET mangala-editor)
  set_target_properties(mangala-editor PROPERTIES WIN32_EXECUTABLE ON)
  mangala_add_resources(mangala-editor mangala-editor)

  add_executable(mangala-file-dialog WIN32 "${windows_sources}/file_dialog_windows.cpp")
  set_target_properties(mangala-file-dialog PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/libexec")
  target_link_libraries(mangala-file-dialog PRIVATE mangala_platform)
  mangala_add_resources(mangala-file-dialog mangala-editor)
  add_dependencies(mangala-editor mangala-file-dialog)
  install(TARGETS mangala-file-dialog DESTINATION libexec COMPONENT programs)
endif()
