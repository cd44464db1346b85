tamakaze_tests(base)
