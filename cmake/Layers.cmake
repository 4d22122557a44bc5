# Each top-level folder is one library. Its headers are included as "folder/name.hpp", and that path resolves only
# in targets that link the library, so the build rejects an include that reaches upward.

# Sources made at build time; linting needs them first.
add_custom_target(jhorn_generated)

# Java's floating point never fuses a multiplication with an addition.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off
                    $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
add_library(jhorn_common_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(jhorn_common_headers PUBLIC fmt::fmt)
target_precompile_headers(jhorn_common_headers PRIVATE
    <algorithm> <array> <chrono> <deque> <filesystem> <functional> <map> <memory> <optional> <ranges> <set> <span>
    <stdexcept> <string> <unordered_map> <unordered_set> <variant> <vector> <fmt/format.h> <fmt/ranges.h>)

function(jhorn_use_common_headers target)
    target_link_libraries(${target} PUBLIC fmt::fmt)
    target_precompile_headers(${target} REUSE_FROM jhorn_common_headers)
endfunction()

# jhorn_layer(NAME [USES layer...] [EXCLUDE regex]) makes jhorn_NAME from the sources under the current folder.
function(jhorn_layer name)
    cmake_parse_arguments(LAYER "" "EXCLUDE" "USES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    if(LAYER_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX ${LAYER_EXCLUDE})
    endif()
    add_library(jhorn_${name} STATIC ${sources})

    set(headers ${PROJECT_BINARY_DIR}/include/${name})
    file(MAKE_DIRECTORY ${headers})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${headers}/${name} SYMBOLIC)
    target_include_directories(jhorn_${name} PUBLIC ${headers})

    list(TRANSFORM LAYER_USES PREPEND jhorn_)
    target_link_libraries(jhorn_${name} PUBLIC ${LAYER_USES})
    jhorn_use_common_headers(jhorn_${name})
endfunction()
