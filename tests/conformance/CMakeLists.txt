file(GLOB cases CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.dnh)
list(FILTER cases EXCLUDE REGEX "^lib/")
foreach(case ${cases})
    cmake_path(REMOVE_EXTENSION case OUTPUT_VARIABLE name)
    add_test(NAME conformance/${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run --engine $<TARGET_FILE:tamakaze> ${case}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(conformance/${name} PROPERTIES LABELS conformance)
endforeach()
