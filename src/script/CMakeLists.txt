find_package(pegtl REQUIRED GLOBAL)

tamakaze_layer(script USES base LIBRARIES taocpp::pegtl)

# Handlers may call one another only where those calls become jumps, which takes an optimiser and no sanitizer.
if(NOT TAMAKAZE_SANITIZE)
    set_source_files_properties(handlers.cpp control_handlers.cpp
                                PROPERTIES COMPILE_OPTIONS -O2 COMPILE_DEFINITIONS TAMAKAZE_TAIL_CALLS)
endif()
