tamakaze_tests(formats)
