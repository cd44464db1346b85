find_package(nlohmann_json REQUIRED GLOBAL)

tamakaze_layer(tools USES files formats LIBRARIES nlohmann_json::nlohmann_json)
