pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

tamakaze_layer(world USES assets LIBRARIES hwy::hwy PkgConfig::xxhash)
