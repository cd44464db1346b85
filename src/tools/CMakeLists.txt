find_package(nlohmann_json REQUIRED GLOBAL)

tamakaze_layer(tools USES engine LIBRARIES nlohmann_json::nlohmann_json)
