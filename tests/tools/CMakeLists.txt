tamakaze_tests(tools ZLIB::ZLIB)
