find_package(pegtl REQUIRED GLOBAL)
find_package(nlohmann_json REQUIRED GLOBAL)
find_package(ZLIB REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)  # glslang's targets name it.
find_package(glslang CONFIG REQUIRED GLOBAL)
find_package(spirv_cross_core CONFIG REQUIRED GLOBAL)
find_package(spirv_cross_glsl CONFIG REQUIRED GLOBAL)

tamakaze_layer(formats USES base
               LIBRARIES taocpp::pegtl glslang::glslang glslang::SPIRV glslang::glslang-default-resource-limits
                         spirv-cross-glsl ZLIB::ZLIB nlohmann_json::nlohmann_json)

if(TAMAKAZE_SANITIZE)
    set_source_files_properties(hlsl.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=vptr)  # glslang has no RTTI.
endif()
