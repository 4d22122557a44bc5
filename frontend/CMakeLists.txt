jhorn_layer(frontend USES ir)

# The runtime is linked statically: loading its shared library would take longer than parsing a small program.
find_program(ANTLR_TOOL antlr4 REQUIRED)
find_library(ANTLR_RUNTIME NAMES libantlr4-runtime.a REQUIRED)
find_path(ANTLR_HEADERS antlr4-runtime.h PATH_SUFFIXES antlr4-runtime REQUIRED)

set(generated ${PROJECT_BINARY_DIR}/generated)
set(grammar ${CMAKE_CURRENT_SOURCE_DIR}/syntax/parser/JavaParser.g4)
set(token_kinds ${CMAKE_CURRENT_SOURCE_DIR}/syntax/lexer/token_kinds.def)
add_custom_command(
    OUTPUT ${generated}/JavaParser.cpp ${generated}/JavaParser.h
    COMMAND ${CMAKE_COMMAND} -DTOOL=${ANTLR_TOOL} -DGRAMMAR=${grammar} -DTOKEN_KINDS=${token_kinds}
            -DFOLDER=${generated} -P ${CMAKE_CURRENT_SOURCE_DIR}/syntax/generate_parser.cmake
    DEPENDS ${grammar} ${token_kinds} syntax/generate_parser.cmake
    COMMENT "Generating the Java parser")
add_custom_target(jhorn_parser_sources DEPENDS ${generated}/JavaParser.cpp)
add_dependencies(jhorn_generated jhorn_parser_sources)
add_dependencies(jhorn_frontend jhorn_parser_sources)

# The list is a file so that removing a model also renews the embedded table.
file(GLOB_RECURSE models CONFIGURE_DEPENDS jdk/*.java)
file(CONFIGURE OUTPUT ${generated}/models.list CONTENT "${models}")
add_custom_command(
    OUTPUT ${generated}/models.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR}/jdk -DLIST=${generated}/models.list
            -DOUTPUT=${generated}/models.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/syntax/embed_models.cmake
    DEPENDS ${models} ${generated}/models.list syntax/embed_models.cmake
    COMMENT "Embedding the JDK models")

set_source_files_properties(${generated}/JavaParser.cpp ${generated}/models.cpp
                            PROPERTIES COMPILE_OPTIONS -w SKIP_PRECOMPILE_HEADERS ON)
target_sources(jhorn_frontend PRIVATE ${generated}/JavaParser.cpp ${generated}/models.cpp)
target_include_directories(jhorn_frontend SYSTEM PRIVATE ${ANTLR_HEADERS} ${generated})
target_link_libraries(jhorn_frontend PRIVATE ${ANTLR_RUNTIME})

add_executable(parse_speed EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/bench/parse_speed.cpp)
target_link_libraries(parse_speed PRIVATE jhorn_frontend)

include(semantics/classes/JdkIndex.cmake)

add_executable(attribute_speed EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/bench/attribute_speed.cpp)
target_link_libraries(attribute_speed PRIVATE jhorn_frontend)
