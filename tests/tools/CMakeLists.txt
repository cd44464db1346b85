tamakaze_tests(tools ZLIB::ZLIB)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(suite commands windows)
    add_test(NAME tools/${suite} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${suite}.py)
    set_tests_properties(tools/${suite} PROPERTIES ENVIRONMENT TAMAKAZE=$<TARGET_FILE:tamakaze>)
endforeach()
set_tests_properties(tools/windows PROPERTIES RUN_SERIAL ON)
