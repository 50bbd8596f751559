include(CMakePackageConfigHelpers)

install(TARGETS sanki)
install(DIRECTORY vectors docs/rules examples/runners DESTINATION ${CMAKE_INSTALL_DATADIR}/sanki)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The CMake package. The engine is a component of its own, because it needs only header-only libraries.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sanki)
set(engine_libraries sanki_position sanki_session sanki_abi)
get_property(suite_libraries GLOBAL PROPERTY SANKI_LIBRARIES)
list(REMOVE_ITEM suite_libraries ${engine_libraries})
foreach(component engine suite)
    install(TARGETS ${${component}_libraries} EXPORT sanki-${component})
    install(EXPORT sanki-${component} NAMESPACE sanki:: DESTINATION ${package_folder})
endforeach()
install(DIRECTORY engine properties suite DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/sanki
    FILES_MATCHING PATTERN "*.hpp" PATTERN host EXCLUDE)
write_basic_package_version_file(sanki-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/sanki-config.cmake "${PROJECT_BINARY_DIR}/sanki-config-version.cmake" DESTINATION ${package_folder})

# A static program carries these libraries, so it carries their licences.
if(SANKI_STATIC)
    foreach(library libboost1.81-dev libc6 libcli11-dev libexpected-dev libfmt-dev libpugixml-dev librapidcheck-dev libsecp256k1-dev
            libssl-dev libutfcpp-dev nlohmann-json3-dev zlib1g-dev)
        install(FILES /usr/share/doc/${library}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}/third-party
            RENAME ${library} OPTIONAL)
    endforeach()
endif()
