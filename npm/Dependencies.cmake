# The targets of cmake/Dependencies.cmake, under Emscripten.
enable_language(C)
set(SANKI_LIBRARY_SOURCES "" CACHE PATH "Holds the sources of fmtlib, libsecp256k1, openssl, pugixml and zlib")
set(sources "${SANKI_LIBRARY_SOURCES}")
add_compile_options(-pthread -fwasm-exceptions -msimd128)

# The host's headers are reached through links, because its C library lies beside them.
set(host_headers "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${host_headers}")
foreach(name CLI fmt nlohmann rapidcheck rapidcheck.h tl utf8cpp/utf8 utf8cpp/utf8.h)
    get_filename_component(link ${name} NAME)
    file(CREATE_LINK /usr/include/${name} "${host_headers}/${link}" SYMBOLIC)
endforeach()
file(GLOB openssl_headers /usr/include/openssl/*.h /usr/include/${CMAKE_HOST_SYSTEM_PROCESSOR}-linux-gnu/openssl/*.h)
file(COPY ${openssl_headers} DESTINATION "${host_headers}/openssl")
include_directories(SYSTEM "${host_headers}")

# The program reaches only RapidCheck's templates, and its sockets are Node's.
foreach(library Boost::headers CLI11::CLI11 nlohmann_json::nlohmann_json OpenSSL::SSL rapidcheck
        Threads::Threads tl::expected utf8cpp)
    add_library(${library} INTERFACE IMPORTED)
endforeach()

function(sanki_library_from_source name alias headers)
    add_library(${name} STATIC ${ARGN})
    add_library(${alias} ALIAS ${name})
    target_include_directories(${name} SYSTEM PUBLIC "${headers}")
    target_compile_options(${name} PRIVATE -w)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
endfunction()

sanki_library_from_source(secp256k1 PkgConfig::secp256k1 "${sources}/libsecp256k1/include"
    "${sources}/libsecp256k1/src/secp256k1.c" "${sources}/libsecp256k1/src/precomputed_ecmult.c"
    "${sources}/libsecp256k1/src/precomputed_ecmult_gen.c")
# WebAssembly has no 128-bit product, and imitating one is slow.
target_compile_definitions(secp256k1 PRIVATE
    ENABLE_MODULE_EXTRAKEYS ENABLE_MODULE_SCHNORRSIG USE_FORCE_WIDEMUL_INT64)

sanki_library_from_source(crypto OpenSSL::Crypto "${host_headers}"
    "${sources}/openssl/crypto/sha/sha256.c" "${sources}/openssl/crypto/evp/encode.c" "${sources}/openssl/crypto/mem_clr.c")
target_include_directories(crypto SYSTEM PRIVATE "${sources}/openssl/include")

# Compiled once, and not in every unit.
sanki_library_from_source(fmt fmt::fmt-header-only "${host_headers}" "${sources}/fmtlib/src/format.cc")

sanki_library_from_source(pugixml pugixml::pugixml "${sources}/pugixml/src" "${sources}/pugixml/src/pugixml.cpp")

file(GLOB zlib_sources "${sources}/zlib/*.c")
sanki_library_from_source(zlib ZLIB::ZLIB "${sources}/zlib" ${zlib_sources})
target_compile_definitions(zlib PRIVATE HAVE_UNISTD_H)

# The sources that npm/program stands in for.
set(native_sources suite/process/interruption suite/process/subprocess suite/process/supervisor
    suite/relay/certificates suite/relay/transport/.* suite/support/platform)
list(JOIN native_sources "|" native_sources)
set(SANKI_NATIVE_SOURCES "/(${native_sources})\\.cpp$")
