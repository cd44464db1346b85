tamakaze_tests(draw)
