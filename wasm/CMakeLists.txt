# The thirteen operations as a module with the face of docs/rules/abi.md, section 7. It has its own compiler and
# flags, so every preset gives the same bytes.
find_program(SANKI_WASM_COMPILER NAMES clang++-19 clang++ REQUIRED)

# These are searched last, because they usually hold the host's C library too.
get_target_property(json_folders nlohmann_json::nlohmann_json INTERFACE_INCLUDE_DIRECTORIES)
get_target_property(expected_folders tl::expected INTERFACE_INCLUDE_DIRECTORIES)
get_target_property(utf8_folders utf8cpp INTERFACE_INCLUDE_DIRECTORIES)
set(header_flags ${json_folders} ${expected_folders} ${utf8_folders})
list(TRANSFORM header_flags PREPEND -idirafter)

set(target_flags --target=wasm32-wasi -O2)
# Consumers run no initialiser, so a global that needs one is an error.
set(compile_flags ${target_flags} -std=c++20 -fno-exceptions -fno-rtti -DNDEBUG -DJSON_NO_IO -Wall -Wextra
    -Werror=global-constructors $<$<BOOL:${SANKI_WERROR}>:-Werror> "-I${PROJECT_SOURCE_DIR}" ${header_flags})

foreach(folder engine/position engine/session engine/abi wasm)
    get_filename_component(name ${folder} NAME)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
    list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
    list(JOIN sources "" unity)
    file(CONFIGURE OUTPUT ${name}.cxx CONTENT "${unity}")
    add_custom_command(OUTPUT ${name}.o
        COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} "${SANKI_WASM_COMPILER}" ${compile_flags}
            -MD -MF ${name}.d -c ${name}.cxx -o ${name}.o
        DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${name}.cxx"
        DEPFILE ${name}.d
        COMMENT "Compiling ${folder} to WebAssembly"
        COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND objects ${name}.o)
endforeach()

math(EXPR memory_bytes "2048 * 65536")  # WASM-2
set(module "${PROJECT_BINARY_DIR}/sanki.wasm")
# With the stack first in memory, an overflow traps and cannot corrupt data.
add_custom_command(OUTPUT "${module}"
    COMMAND "${SANKI_WASM_COMPILER}" ${target_flags} -mexec-model=reactor ${objects} -o "${module}"
        -Wl,--initial-memory=${memory_bytes},--max-memory=${memory_bytes},--stack-first,-z,stack-size=1048576,--strip-all
    DEPENDS ${objects}
    COMMENT "Linking sanki.wasm"
    VERBATIM)
add_custom_target(sanki_wasm ALL DEPENDS "${module}")
file(CREATE_LINK "${module}" "${PROJECT_BINARY_DIR}/share/sanki/sanki.wasm" SYMBOLIC)
install(FILES "${module}" DESTINATION ${CMAKE_INSTALL_DATADIR}/sanki)
