# An installation holds every library that jhorn needs but the C library, and finds them relative to the program. So it
# can be moved, and the archive is just an installation.

# Linking with this path reserves room for it. CMake would else pad with empty entries, which mean the working folder.
set_target_properties(jhorn PROPERTIES
    INSTALL_RPATH $ORIGIN/../lib/jhorn BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS jhorn RUNTIME_DEPENDENCY_SET libraries DESTINATION bin)
install(RUNTIME_DEPENDENCY_SET libraries DESTINATION lib/jhorn
        PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread)\\.so")

# The compiler adds its own folder to the search path, and CMake strips no library that it only copies.
install(CODE "set(strip \"${CMAKE_STRIP}\")")
install(CODE [[
    set(home "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
    file(RPATH_SET FILE "${home}/bin/jhorn" NEW_RPATH "$ORIGIN/../lib/jhorn")
    if(CMAKE_INSTALL_DO_STRIP)
        file(GLOB libraries "${home}/lib/jhorn/*")
        execute_process(COMMAND "${strip}" --strip-unneeded ${libraries} COMMAND_ERROR_IS_FATAL ANY)
    endif()
]])

install(DIRECTORY ../support DESTINATION share/jhorn)
install(DIRECTORY ../docs ../samples licences DESTINATION share/doc/jhorn)
install(FILES ../README.md ../CHANGELOG.md NOTICE.md DESTINATION share/doc/jhorn)

set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_FILE_NAME jhorn-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
include(CPack)
