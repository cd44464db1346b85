tamakaze_layer(builtins USES script)
