mangala_test(player FOLDERS . live LIBRARIES mangala_screens)

if(MANGALA_PLAYER)
  mangala_benchmark(player mangala_sdl)
  add_dependencies(bench_player mangala-player)
  mangala_benchmark(rasteriser mangala_sdl mangala_export)
endif()
