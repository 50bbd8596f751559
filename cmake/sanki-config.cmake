# find_package(sanki) gives the six public targets; find_package(sanki COMPONENTS engine) only sanki::position, sanki::session
# and sanki::abi.
include(CMakeFindDependencyMacro)

set(sanki_unknown_components ${sanki_FIND_COMPONENTS})
list(REMOVE_ITEM sanki_unknown_components engine suite)
if(sanki_unknown_components)
    set(sanki_NOT_FOUND_MESSAGE "Its components are engine and suite, not ${sanki_unknown_components}.")
    set(sanki_FOUND FALSE)
    return()
endif()

find_dependency(nlohmann_json 3.11)
find_dependency(tl-expected)
include("${CMAKE_CURRENT_LIST_DIR}/sanki-engine.cmake")
if(sanki_FIND_COMPONENTS STREQUAL "engine")
    return()
endif()

find_dependency(fmt)
find_dependency(Threads)
find_dependency(OpenSSL COMPONENTS Crypto)
find_dependency(PkgConfig)
pkg_check_modules(secp256k1 REQUIRED IMPORTED_TARGET libsecp256k1)
find_dependency(rapidcheck)
include("${CMAKE_CURRENT_LIST_DIR}/sanki-suite.cmake")
