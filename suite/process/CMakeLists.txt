sanki_library(process sanki::harness sanki::support)

# The Node host becomes one script inside the program: its files in order of dependence, without their imports of
# each other.
set(host_source "")
foreach(part binary instance checks main)
    file(READ host/${part}.mjs text)
    string(REGEX REPLACE "import [^\n]* from \"\\./[^\n]*\n" "" text "${text}")
    string(APPEND host_source "${text}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS host/${part}.mjs)
endforeach()
configure_file(host/source.hpp.in wasm_host_source.hpp @ONLY)
target_include_directories(sanki_process PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
