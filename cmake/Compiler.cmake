add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 reports these inside libstdc++'s optional, variant and string for correct code.
  add_compile_options(-Wno-maybe-uninitialized -Wno-restrict)
  # It takes a source file that a unit includes for a header.
  add_compile_options(-Wno-subobject-linkage)
endif()
if(MANGALA_WERROR)
  add_compile_options(-Werror)
endif()
if(EMSCRIPTEN)
  add_compile_options(-fexceptions -Oz)
endif()

include("${CMAKE_CURRENT_LIST_DIR}/Sources.cmake")
