find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(Z3 REQUIRED CONFIG)
find_library(RHASH_LIBRARY rhash REQUIRED)

# Replays come with the sources of Verifier and Shape, so the program holds them.
set(verifier ${PROJECT_SOURCE_DIR}/support/org/sosy_lab/sv_benchmarks/Verifier.java)
set(shape ${PROJECT_SOURCE_DIR}/support/jhorn/Shape.java)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${verifier} ${shape})
file(READ ${verifier} VERIFIER_SOURCE)
file(READ ${shape} SHAPE_SOURCE)
configure_file(build_facts.cpp.in build_facts.cpp @ONLY)

jhorn_layer(cli USES frontend solver EXCLUDE /main\\.cpp$)
target_sources(jhorn_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/build_facts.cpp)
target_link_libraries(jhorn_cli PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json pugixml::pugixml ${RHASH_LIBRARY})

add_executable(jhorn main.cpp)
target_link_libraries(jhorn PRIVATE jhorn_cli spdlog::spdlog)
jhorn_use_common_headers(jhorn)
