tamakaze_tests(files)
