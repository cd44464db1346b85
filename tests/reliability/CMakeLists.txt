tamakaze_tests(engine ZLIB::ZLIB)

find_package(Python3 REQUIRED COMPONENTS Interpreter)

# reliability_test(NAME SCRIPT [CONFIGURATIONS Full]): `Full` leaves it to `./dev test --full`.
function(reliability_test name script)
    add_test(NAME reliability/${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
    set_property(TEST reliability/${name} PROPERTY ENVIRONMENT TAMAKAZE=$<TARGET_FILE:tamakaze>)
endfunction()

reliability_test(saving test_saving.py)
reliability_test(surroundings test_surroundings.py)
if(NOT TAMAKAZE_SANITIZE)  # The sanitizers cannot start under a cap on memory.
    reliability_test(limits test_limits.py Quick)
    reliability_test(slow_limits test_limits.py Slow CONFIGURATIONS Full)
    reliability_test(kills test_saving.py -k kill CONFIGURATIONS Full)
    set_property(TEST reliability/kills APPEND PROPERTY ENVIRONMENT TAMAKAZE_KILLS=200)
endif()
