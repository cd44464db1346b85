tamakaze_tests(engine)
