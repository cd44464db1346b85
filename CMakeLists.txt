cmake_minimum_required(VERSION 3.25)
project(Tamakaze VERSION 0.1.0 DESCRIPTION "A danmaku engine that runs Danmakufu ph3 games" LANGUAGES CXX)

option(TAMAKAZE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(TAMAKAZE_WERROR "Treat warnings as errors" OFF)
option(TAMAKAZE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TAMAKAZE_FUZZ "Build the fuzz targets, which takes Clang" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

include(cmake/Layers.cmake)
find_package(PkgConfig REQUIRED)

set(layers base files formats script assets world draw game builtins platform engine tools cli)
foreach(layer ${layers})
    add_subdirectory(src/${layer})
endforeach()

include(cmake/Library.cmake)
if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Package.cmake)
endif()

if(TAMAKAZE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
