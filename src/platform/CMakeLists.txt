find_package(SFML 2.5 REQUIRED GLOBAL COMPONENTS audio window)
find_package(X11 REQUIRED GLOBAL)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)

tamakaze_layer(platform USES game LIBRARIES sfml-audio sfml-window X11::X11 PkgConfig::epoxy)
