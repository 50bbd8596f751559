get_property(libraries GLOBAL PROPERTY SANKI_LIBRARIES)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
sanki_leave_out_native(sources)
add_library(sanki_commands STATIC ${sources})
target_link_libraries(sanki_commands PRIVATE ${libraries} CLI11::CLI11)
target_compile_definitions(sanki_commands PRIVATE SANKI_VERSION="${PROJECT_VERSION}")
# Nothing here is hot, and the argument parser is slow to optimise.
target_compile_options(sanki_commands PRIVATE -O0)
sanki_warnings(sanki_commands)

# The linker keeps the first copy of each template that it meets, std::string's among them, so the optimised objects
# must come before the commands.
list(TRANSFORM libraries REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE optimised_objects)
add_executable(sanki ${optimised_objects})
target_link_libraries(sanki PRIVATE sanki_commands)
set_target_properties(sanki PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
