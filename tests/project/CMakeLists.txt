find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME project/layers COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/check_layers.py)

# Only so that clang-tidy knows how to read the examples. They are built against the installed package, below.
file(GLOB_RECURSE examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.cpp ${PROJECT_SOURCE_DIR}/starter/*.cpp)
add_library(examples_for_lint OBJECT EXCLUDE_FROM_ALL ${examples})
target_link_libraries(examples_for_lint PRIVATE Tamakaze::Tamakaze GTest::gtest)

if(NOT TAMAKAZE_SANITIZE)
    add_test(NAME project/package
             COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/check_package.py ${PROJECT_BINARY_DIR})
    add_test(NAME project/deb CONFIGURATIONS Full
             COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/check_deb.py ${PROJECT_BINARY_DIR})
endif()
foreach(name demo game sound)
    add_test(NAME project/${name}
             COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/check_${name}.py $<TARGET_FILE:tamakaze>)
endforeach()
