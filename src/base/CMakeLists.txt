find_package(fmt REQUIRED GLOBAL)
find_package(ICU REQUIRED GLOBAL COMPONENTS uc i18n)
find_package(hwy REQUIRED GLOBAL)
pkg_check_modules(sleef REQUIRED IMPORTED_TARGET GLOBAL sleef)

tamakaze_layer(base LIBRARIES ICU::uc hwy::hwy PkgConfig::sleef)
target_link_libraries(tamakaze_base PUBLIC fmt::fmt)

# Packing a sine with its cosine sends them through memory, and scripts wait for the result.
set_source_files_properties(math.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
