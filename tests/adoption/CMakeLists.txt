find_program(SANKI_NODE node REQUIRED)

foreach(topic adapters module scripts)
    add_test(NAME Adoption.${topic} COMMAND "${SANKI_NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/${topic}_test.mjs")
    set_tests_properties(Adoption.${topic} PROPERTIES ENVIRONMENT "SANKI_BUILD=${PROJECT_BINARY_DIR}" TIMEOUT 600)
endforeach()
