# Embeds the signatures of the JDK's public classes; see jdk_index.hpp.
find_package(Java 21 REQUIRED COMPONENTS Runtime)
set(jdk_index ${CMAKE_CURRENT_BINARY_DIR}/jdk_index/jdk_index.inc)
add_custom_command(OUTPUT ${jdk_index}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${CMAKE_CURRENT_BINARY_DIR}/jdk_index
    COMMAND ${Java_JAVA_EXECUTABLE} -XX:TieredStopAtLevel=1 ${CMAKE_CURRENT_LIST_DIR}/JdkIndex.java ${jdk_index}
    DEPENDS ${CMAKE_CURRENT_LIST_DIR}/JdkIndex.java
    COMMENT "Indexing the JDK's signatures")
add_custom_target(jhorn_jdk_index DEPENDS ${jdk_index})
add_dependencies(jhorn_generated jhorn_jdk_index)
add_dependencies(jhorn_frontend jhorn_jdk_index)
target_include_directories(jhorn_frontend PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/jdk_index)
