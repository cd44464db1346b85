# The one library that programs link, and its package. It is shared, so that they need none of our dependencies.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(data_dir share/tamakaze)  # The program looks for this beside its own folder.

list(TRANSFORM layers PREPEND tamakaze_ OUTPUT_VARIABLE layer_targets)
list(TRANSFORM layer_targets REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE layer_objects)
# The linker keeps the first copy of an inline function, which must not be the unoptimised one of `cli`.
target_sources(tamakaze PRIVATE ${layer_objects})
add_library(Tamakaze SHARED ${layer_objects})
add_library(Tamakaze::Tamakaze ALIAS Tamakaze)
set_target_properties(Tamakaze PROPERTIES OUTPUT_NAME tamakaze VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_link_libraries(Tamakaze PRIVATE ${layer_targets})
target_link_options(Tamakaze PRIVATE LINKER:-Bsymbolic-functions)
target_compile_features(Tamakaze INTERFACE cxx_std_20)
target_compile_options(Tamakaze INTERFACE -ffp-contract=off ${unpacked_pairs})  # Both hold for handlers too.
target_include_directories(Tamakaze INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_definitions(Tamakaze INTERFACE "$<BUILD_INTERFACE:TAMAKAZE_DATA_DIR=\"${PROJECT_SOURCE_DIR}\">"
                           "$<INSTALL_INTERFACE:TAMAKAZE_DATA_DIR=\"$<INSTALL_PREFIX>/${data_dir}\">")

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Tamakaze)
write_basic_package_version_file(TamakazeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS tamakaze RUNTIME DESTINATION bin)
install(TARGETS Tamakaze EXPORT Tamakaze)
install(EXPORT Tamakaze NAMESPACE Tamakaze:: FILE TamakazeConfig.cmake DESTINATION ${package_dir})
install(FILES ${PROJECT_BINARY_DIR}/TamakazeConfigVersion.cmake DESTINATION ${package_dir})
install(DIRECTORY include/tamakaze TYPE INCLUDE)
install(DIRECTORY defs img scripts sound starter th_def DESTINATION ${data_dir} PATTERN source EXCLUDE)
install(FILES LICENSE DESTINATION ${data_dir})
install(FILES docs/tamakaze.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
