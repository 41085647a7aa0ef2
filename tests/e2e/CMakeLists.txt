if(TARGET mangala-player)
  mangala_test(e2e FOLDERS . LIBRARIES mangala_cli)
  # Real windows and browsers need both cores.
  set_tests_properties(e2e PROPERTIES RUN_SERIAL ON)
  add_dependencies(e2e_tests mangala-editor mangala-player)
endif()
