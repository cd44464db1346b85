# If Tamakaze is not installed in a usual place, add -DCMAKE_PREFIX_PATH=<where it is>.
cmake_minimum_required(VERSION 3.25)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "")
endif()
project(Game LANGUAGES CXX)

find_package(Tamakaze REQUIRED)

# All of the tamakaze command, with this game's handlers: use it to run, check and pack the game.
add_executable(game src/main.cpp)
target_link_libraries(game PRIVATE Tamakaze::Tamakaze)

enable_testing()
add_executable(wave_test src/wave_test.cpp)
target_link_libraries(wave_test PRIVATE Tamakaze::Tamakaze)
add_test(NAME wave COMMAND wave_test)
