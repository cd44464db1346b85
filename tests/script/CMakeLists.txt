tamakaze_tests(script)
