sanki_test(live sanki::live sanki::report)

# These run in real time, and mostly wait.
find_program(SANKI_NODE node REQUIRED)
foreach(topic command example faults)
    add_test(NAME Live.${topic} COMMAND "${SANKI_NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/${topic}_test.mjs")
    set_tests_properties(Live.${topic} PROPERTIES ENVIRONMENT "SANKI_BUILD=${PROJECT_BINARY_DIR}" TIMEOUT 900)
endforeach()
