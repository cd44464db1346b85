find_package(fmt REQUIRED GLOBAL)
find_package(ICU REQUIRED GLOBAL COMPONENTS uc i18n)
find_package(hwy REQUIRED GLOBAL)
pkg_check_modules(sleef REQUIRED IMPORTED_TARGET GLOBAL sleef)
find_package(Threads REQUIRED GLOBAL)

tamakaze_layer(base LIBRARIES Threads::Threads ICU::uc hwy::hwy PkgConfig::sleef)
target_link_libraries(tamakaze_base PUBLIC fmt::fmt)
