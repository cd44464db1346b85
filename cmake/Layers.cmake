add_library(tamakaze_options INTERFACE)
target_include_directories(tamakaze_options INTERFACE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
# A fused multiply-add would make a game's course depend on the processor.
target_compile_options(tamakaze_options INTERFACE -ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow
                       -Wno-missing-field-initializers $<$<BOOL:${TAMAKAZE_WERROR}>:-Werror>)
# GCC 12 packs the two halves of a Vec2 by way of memory, which stalls every call that takes or gives one.
set(unpacked_pairs $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
target_compile_options(tamakaze_options INTERFACE ${unpacked_pairs})
if(TAMAKAZE_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    target_compile_options(tamakaze_options INTERFACE ${sanitizers} -fno-omit-frame-pointer)
    target_compile_definitions(tamakaze_options INTERFACE _GLIBCXX_ASSERTIONS TAMAKAZE_SANITIZE)
    target_link_options(tamakaze_options INTERFACE ${sanitizers})
endif()

# Builds the current folder of src/ as the library tamakaze_<name>.
# USES names the layers below it; LIBRARIES are third-party, and stay out of its headers.
function(tamakaze_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    list(TRANSFORM layer_USES PREPEND tamakaze_)
    add_library(tamakaze_${name} STATIC ${sources})
    target_link_libraries(tamakaze_${name} PUBLIC tamakaze_options ${layer_USES} PRIVATE ${layer_LIBRARIES})
    # The layers also go into the shared library. Nothing overrides its functions, so they may still be inlined.
    set_target_properties(tamakaze_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
    target_compile_options(tamakaze_${name} PRIVATE -fno-semantic-interposition $<$<CONFIG:>:-O2>)
    if(TAMAKAZE_FUZZ)
        target_compile_options(tamakaze_${name} PRIVATE -fsanitize=fuzzer-no-link)
    endif()
endfunction()
