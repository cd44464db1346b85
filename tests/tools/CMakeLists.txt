tamakaze_tests(tools)
