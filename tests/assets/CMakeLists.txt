tamakaze_tests(assets)
