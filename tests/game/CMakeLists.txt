tamakaze_tests(game ZLIB::ZLIB)
