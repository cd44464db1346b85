find_package(GTest REQUIRED)
include(GoogleTest)

# Builds the current folder's tests as one program, linked with the layer that they test and any further libraries.
function(tamakaze_tests layer)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
    add_executable(${name}_tests ${sources})
    target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(${name}_tests PRIVATE TAMAKAZE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_compile_options(${name}_tests PRIVATE -O0)  # Optimising the tests would only slow the build.
    target_link_libraries(${name}_tests PRIVATE tamakaze_${layer} GTest::gmock GTest::gtest_main ${ARGN})
    gtest_discover_tests(${name}_tests TEST_PREFIX ${name}/ DISCOVERY_MODE PRE_TEST PROPERTIES LABELS unit)
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder ${folders})
    cmake_path(GET folder PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
