sanki_test(laws sanki::systems)
target_sources(laws_test PRIVATE "${PROJECT_SOURCE_DIR}/properties/invariants.cpp")

# GoogleTest reads a hyphen in a filter as "but not", so the laws have a program of their own, and keep their ids.
add_executable(law_test law/main.cpp seeded.cpp)
target_link_libraries(law_test PRIVATE sanki::systems)
sanki_warnings(law_test)
file(GENERATE OUTPUT each_law.cmake INPUT law/each_law.cmake.in)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_BINARY_DIR}/each_law.cmake")
add_test(NAME RapidCheck.RepeatsAFailure COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/law/repeats.sh" $<TARGET_FILE:law_test>)
