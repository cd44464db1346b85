tamakaze_layer(draw USES world)
