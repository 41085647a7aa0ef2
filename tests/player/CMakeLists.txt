mangala_test(player FOLDERS . LIBRARIES mangala_view)

if(MANGALA_PLAYER)
  mangala_benchmark(player mangala_sdl)
  add_dependencies(bench_player mangala-player)
endif()
