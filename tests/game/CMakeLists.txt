tamakaze_tests(game)
