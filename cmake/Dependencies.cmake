if(SANKI_STATIC)
    set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
    add_link_options(-static)
endif()

# Asking find_package for a version would also refuse every later major version of some of these.
function(sanki_require_version name found minimum)
    if(found VERSION_LESS minimum)
        message(FATAL_ERROR "sanki needs ${name} ${minimum} or later, and this machine has ${found}. "
            "The npm package and the static release need no library: see docs/install.md.")
    endif()
endfunction()

macro(sanki_find_package name minimum)
    find_package(${name} REQUIRED ${ARGN})
    sanki_require_version(${name} "${${name}_VERSION}" ${minimum})
endmacro()

find_package(PkgConfig REQUIRED)
pkg_check_modules(secp256k1 REQUIRED IMPORTED_TARGET libsecp256k1)
sanki_require_version(libsecp256k1 "${secp256k1_VERSION}" 0.2)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    sanki_require_version(g++ ${CMAKE_CXX_COMPILER_VERSION} 12)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    sanki_require_version(clang ${CMAKE_CXX_COMPILER_VERSION} 16)
endif()
find_package(OpenSSL 3.0 REQUIRED COMPONENTS Crypto SSL)
sanki_find_package(nlohmann_json 3.11)
sanki_find_package(fmt 9)
sanki_find_package(Boost 1.81 CONFIG)
sanki_find_package(utf8cpp 3.2)
sanki_find_package(pugixml 1.11)
sanki_find_package(CLI11 2.1)
find_package(tl-expected REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

# Version 4 renamed it.
if(NOT TARGET utf8cpp)
    add_library(utf8cpp ALIAS utf8cpp::utf8cpp)
endif()

if(SANKI_STATIC)
    set_target_properties(pugixml::pugixml PROPERTIES INTERFACE_LINK_LIBRARIES pugixml::static)
    # Debian 13's libcrypto.a needs zlib and zstd.
    pkg_check_modules(libcrypto REQUIRED libcrypto)
    list(REMOVE_ITEM libcrypto_STATIC_LIBRARIES crypto)
    set_property(TARGET OpenSSL::Crypto APPEND PROPERTY INTERFACE_LINK_LIBRARIES ${libcrypto_STATIC_LIBRARIES})
endif()

# Header-only fmt suits the fuzz targets and a static program, but every unit has to compile it again.
if(SANKI_QUICK_BUILD)
    set_target_properties(fmt::fmt-header-only PROPERTIES
        INTERFACE_COMPILE_DEFINITIONS "" INTERFACE_LINK_LIBRARIES fmt::fmt)
endif()
