tamakaze_tests(world)
