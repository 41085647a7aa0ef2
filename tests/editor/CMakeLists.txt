mangala_test(editor FOLDERS . gradebook live LIBRARIES mangala_editor_panels)
mangala_benchmark(editor mangala_editor_panels)
