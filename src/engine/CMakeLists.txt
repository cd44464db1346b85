find_package(nlohmann_json REQUIRED GLOBAL)

tamakaze_layer(engine USES builtins platform LIBRARIES nlohmann_json::nlohmann_json)
set_source_files_properties(location.cpp PROPERTIES COMPILE_DEFINITIONS TAMAKAZE_DATA_DIR="${PROJECT_SOURCE_DIR}")
