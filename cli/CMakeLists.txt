file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sanki ${sources})
get_property(libraries GLOBAL PROPERTY SANKI_LIBRARIES)
target_link_libraries(sanki PRIVATE ${libraries} CLI11::CLI11)
target_compile_definitions(sanki PRIVATE SANKI_VERSION="${PROJECT_VERSION}")
# Nothing here is hot, and the argument parser is slow to optimise.
target_compile_options(sanki PRIVATE -O0)
set_target_properties(sanki PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
sanki_warnings(sanki)
