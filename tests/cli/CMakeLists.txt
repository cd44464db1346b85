tamakaze_tests(cli)
