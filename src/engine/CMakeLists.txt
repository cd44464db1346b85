find_package(nlohmann_json REQUIRED GLOBAL)

tamakaze_layer(engine USES builtins platform LIBRARIES nlohmann_json::nlohmann_json)
target_compile_definitions(tamakaze_engine PUBLIC TAMAKAZE_DATA_DIR="${PROJECT_SOURCE_DIR}")
