tamakaze_layer(game USES script draw)
