tamakaze_tests(engine)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(game cavern dungeon)
    add_test(NAME scenery/${game}
             COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/check_games.py $<TARGET_FILE:tamakaze> ${game})
endforeach()
