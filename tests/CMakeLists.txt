find_package(doctest REQUIRED)
find_package(Z3 REQUIRED CONFIG)

add_library(jhorn_test_main OBJECT unit/main.cpp)
target_link_libraries(jhorn_test_main PUBLIC doctest::doctest)

# jhorn_unit_tests(FOLDER library...) makes the program FOLDER_tests from the sources in unit/FOLDER.
function(jhorn_unit_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS unit/${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE jhorn_test_main ${ARGN})
    jhorn_use_common_headers(${folder}_tests)
    add_test(NAME unit/${folder} COMMAND ${folder}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

jhorn_unit_tests(ir jhorn_ir)
jhorn_unit_tests(frontend jhorn_frontend)
jhorn_unit_tests(heapmodel jhorn_heapmodel jhorn_frontend)
jhorn_unit_tests(horn jhorn_horn)
jhorn_unit_tests(shape jhorn_heapmodel jhorn_horn jhorn_frontend)
jhorn_unit_tests(solver jhorn_solver jhorn_frontend z3::libz3)

# The other tests drive build/jhorn from Python, and need java, javac and z3 on the PATH.
find_package(Python3 3.11 REQUIRED)

function(jhorn_script_test name)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "JHORN=$<TARGET_FILE:jhorn>;PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/runners")
endfunction()

# One test for each folder of programs.
foreach(kind programs differential)
    file(GLOB topics CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${kind}/*)
    foreach(topic ${topics})
        set(runner ${kind})
        if(topic STREQUAL programs/infer)
            set(runner reports)
        endif()
        jhorn_script_test(${topic} tests/runners/${runner}.py tests/${topic})
    endforeach()
endforeach()

jhorn_script_test(samples tests/runners/programs.py samples)
# Running them would prove most of these, so they are also put to the clauses alone.
jhorn_script_test(horn/aliasing bench/score.py tests/programs/aliasing --jhorn $<TARGET_FILE:jhorn> --min-solved 18
                  -- --engine horn)
jhorn_script_test(layers tests/runners/layers.py)
jhorn_script_test(models -m unittest discover -s tests/models)
file(GLOB cli_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/cli cli/test_*.py)
foreach(file ${cli_tests})
    string(REGEX REPLACE "^test_|\\.py$" "" topic ${file})
    jhorn_script_test(cli/${topic} -m unittest discover -s tests/cli -p ${file})
endforeach()
jhorn_script_test(generated tests/runners/generated.py --count 60 --keep ${PROJECT_BINARY_DIR}/generated)

jhorn_script_test(mutants tests/runners/mutants.py tests/programs/shape --count 20 --keep ${PROJECT_BINARY_DIR}/mutants)

add_executable(fuzz_frontend fuzz/fuzz_frontend.cpp)
target_link_libraries(fuzz_frontend PRIVATE jhorn_frontend)
add_test(NAME fuzz/frontend COMMAND fuzz_frontend 1 500 samples tests/programs WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
