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
jhorn_unit_tests(solver jhorn_solver jhorn_frontend z3::libz3)
