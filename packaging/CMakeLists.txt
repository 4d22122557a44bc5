# An installation holds every library that jhorn needs but the C library, and finds them relative to the program. So it
# can be moved, and the archive is just an installation.
set_target_properties(jhorn PROPERTIES INSTALL_RPATH $ORIGIN/../lib/jhorn INSTALL_REMOVE_ENVIRONMENT_RPATH ON)
install(TARGETS jhorn RUNTIME_DEPENDENCY_SET libraries DESTINATION bin)
install(RUNTIME_DEPENDENCY_SET libraries DESTINATION lib/jhorn
        PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread)\\.so")

install(DIRECTORY ../support DESTINATION share/jhorn)
install(DIRECTORY ../docs ../samples licences DESTINATION share/doc/jhorn)
install(FILES ../README.md ../CHANGELOG.md NOTICE.md DESTINATION share/doc/jhorn)

set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_FILE_NAME jhorn-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
include(CPack)
