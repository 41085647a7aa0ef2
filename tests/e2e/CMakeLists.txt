if(TARGET mangala-player)
  mangala_test(e2e FOLDERS . LIBRARIES mangala_cli)
  add_dependencies(e2e_tests mangala-editor mangala-player)
endif()
