tamakaze_layer(builtins USES game)
