include(CMakePackageConfigHelpers)

install(TARGETS sanki)
install(DIRECTORY vectors docs/rules examples/runners DESTINATION ${CMAKE_INSTALL_DATADIR}/sanki)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The CMake package: the targets and headers of docs/install.md, and whatever those link or include.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sanki)
set(engine_libraries sanki_position sanki_session sanki_abi)
set(suite_libraries sanki_nostr sanki_harness sanki_driver sanki_kernel)
file(GLOB headers RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS
    engine/position/*.hpp engine/session/*.hpp engine/nostr/*.hpp)
list(APPEND headers engine/abi/kernel.hpp properties/driver/check_laws.hpp properties/kernel/arbitrary.hpp
    properties/kernel/system.hpp)

# The engine is a component of its own, because it needs only header-only libraries.
foreach(component engine suite)
    install(TARGETS ${${component}_libraries} EXPORT sanki-${component})
    install(EXPORT sanki-${component} NAMESPACE sanki:: DESTINATION ${package_folder})
endforeach()

set(installed_headers "")
while(headers)
    list(POP_BACK headers header)
    if(header IN_LIST installed_headers)
        continue()
    endif()
    list(APPEND installed_headers ${header})
    get_filename_component(folder ${header} DIRECTORY)
    install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/sanki/${folder})
    file(STRINGS ${header} includes REGEX "^#include \"")
    list(TRANSFORM includes REPLACE "^#include \"([^\"]+)\".*" "\\1")
    list(APPEND headers ${includes})
endwhile()

write_basic_package_version_file(sanki-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/sanki-config.cmake "${PROJECT_BINARY_DIR}/sanki-config-version.cmake" DESTINATION ${package_folder})

# scripts/package gives the licences of the libraries that a release's files hold.
if(SANKI_NOTICES)
    install(FILES "${SANKI_NOTICES}" DESTINATION ${CMAKE_INSTALL_DOCDIR})
endif()
