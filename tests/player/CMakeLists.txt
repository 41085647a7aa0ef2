mangala_test(player FOLDERS . LIBRARIES mangala_view)
