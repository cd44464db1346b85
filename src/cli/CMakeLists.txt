find_package(CLI11 REQUIRED GLOBAL)

tamakaze_layer(cli USES tools LIBRARIES CLI11::CLI11)
target_compile_definitions(tamakaze_cli PRIVATE TAMAKAZE_VERSION="${PROJECT_VERSION}")
target_compile_options(tamakaze_cli PRIVATE -O0)  # CLI11 is slow to optimise, and runs once.

add_executable(tamakaze main.cpp)
target_link_libraries(tamakaze PRIVATE tamakaze_cli)
set_target_properties(tamakaze PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
