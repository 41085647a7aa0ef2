mangala_test(editor FOLDERS . gradebook live tournament LIBRARIES mangala_editor_panels)
mangala_benchmark(editor mangala_editor_window)
