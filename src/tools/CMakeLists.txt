pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)

tamakaze_layer(tools USES engine LIBRARIES nlohmann_json::nlohmann_json PkgConfig::imgui)
