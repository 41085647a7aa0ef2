add_test(NAME install COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check.sh" "${PROJECT_BINARY_DIR}")

# The example is linked as the engine was compiled, which matters under the sanitizers.
string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
set_tests_properties(install PROPERTIES ENVIRONMENT
  "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}")
