tamakaze_tests(assets PkgConfig::sndfile)
