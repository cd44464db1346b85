tamakaze_tests(platform)
