find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(Z3 REQUIRED CONFIG)
find_library(RHASH_LIBRARY rhash REQUIRED)
find_library(JEMALLOC_LIBRARY NAMES jemalloc libjemalloc.so.2 REQUIRED)

# Reads a file into a variable of build_facts.cpp.in.
macro(jhorn_embed variable file)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${file})
    file(READ ${PROJECT_SOURCE_DIR}/${file} ${variable})
endmacro()

# Replays come with the sources of Verifier and Shape, and pages with their style and script.
jhorn_embed(VERIFIER_SOURCE support/org/sosy_lab/sv_benchmarks/Verifier.java)
jhorn_embed(SHAPE_SOURCE support/jhorn/Shape.java)
jhorn_embed(PAGE_STYLE cli/page/page.css)
jhorn_embed(PAGE_SCRIPT cli/page/page.js)
configure_file(build_facts.cpp.in build_facts.cpp @ONLY)

jhorn_layer(cli USES frontend solver EXCLUDE /main\\.cpp$)
target_sources(jhorn_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/build_facts.cpp)
target_link_libraries(jhorn_cli PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json pugixml::pugixml ${RHASH_LIBRARY})

add_executable(jhorn main.cpp)
# With glibc's allocator, large programs take half as long again, and their cost outgrows their size.
target_link_libraries(jhorn PRIVATE ${JEMALLOC_LIBRARY} jhorn_cli spdlog::spdlog)
jhorn_use_common_headers(jhorn)
