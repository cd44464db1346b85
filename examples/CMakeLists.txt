# A project of its own, which uses the installed package alone:
#   cmake -S examples -B build-examples -DCMAKE_PREFIX_PATH=<where Tamakaze is installed>
cmake_minimum_required(VERSION 3.25)
project(TamakazeExamples LANGUAGES CXX)

if(NOT TARGET Tamakaze::Tamakaze)
    find_package(Tamakaze REQUIRED)
endif()
find_package(GTest REQUIRED)
enable_testing()

add_executable(smallest smallest/main.cpp)
target_link_libraries(smallest PRIVATE Tamakaze::Tamakaze)
add_test(NAME examples/smallest
         COMMAND smallest run ${CMAKE_CURRENT_SOURCE_DIR}/smallest/script/waves.dnh --headless --frames 120)

add_executable(unit_test unit_test/mine_test.cpp)
target_link_libraries(unit_test PRIVATE Tamakaze::Tamakaze GTest::gtest_main)
add_test(NAME examples/unit_test COMMAND unit_test)

add_executable(versus versus/main.cpp versus/fighter.cpp versus/match.cpp)
target_link_libraries(versus PRIVATE Tamakaze::Tamakaze)
add_test(NAME examples/versus COMMAND versus --demo)
set_tests_properties(examples/versus PROPERTIES PASS_REGULAR_EXPRESSION "wins after")

add_executable(bot bot/main.cpp bot/pilot.cpp)
target_link_libraries(bot PRIVATE Tamakaze::Tamakaze)
target_compile_options(bot PRIVATE -O2)

foreach(name features handlers pacing scale)
    add_executable(benchmark_${name} benchmark/${name}.cpp)
    target_link_libraries(benchmark_${name} PRIVATE Tamakaze::Tamakaze)
    target_compile_options(benchmark_${name} PRIVATE -O3)
endforeach()
