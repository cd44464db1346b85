find_package(Freetype REQUIRED GLOBAL)
find_package(Fontconfig REQUIRED GLOBAL)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
find_library(SQUISH_LIBRARY squish REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)

tamakaze_layer(assets USES files formats
               LIBRARIES Freetype::Freetype Fontconfig::Fontconfig ICU::uc ${SQUISH_LIBRARY} ${STB_LIBRARY}
                         PkgConfig::sndfile)
