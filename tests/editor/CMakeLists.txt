mangala_test(editor FOLDERS . LIBRARIES mangala_editor_ui)
mangala_benchmark(editor mangala_editor_ui)
