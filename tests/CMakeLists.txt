find_package(GTest REQUIRED)
include(GoogleTest)

# Builds the current folder's tests as one program, linked with the layer that they test and any further libraries.
function(tamakaze_tests layer)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${layer}_tests ${sources})
    target_include_directories(${layer}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(${layer}_tests PRIVATE TAMAKAZE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_compile_options(${layer}_tests PRIVATE -O0)  # Optimising the tests would only slow the build.
    target_link_libraries(${layer}_tests PRIVATE tamakaze_${layer} GTest::gmock GTest::gtest_main ${ARGN})
    gtest_discover_tests(${layer}_tests TEST_PREFIX ${layer}/ DISCOVERY_MODE PRE_TEST PROPERTIES LABELS unit)
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder ${folders})
    cmake_path(GET folder PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
