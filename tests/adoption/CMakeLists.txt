find_program(SANKI_NODE node REQUIRED)

foreach(topic adapters alike node24 module scripts)
    add_test(NAME Adoption.${topic} COMMAND "${SANKI_NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/${topic}_test.mjs")
    set_tests_properties(Adoption.${topic} PROPERTIES ENVIRONMENT "SANKI_BUILD=${PROJECT_BINARY_DIR}" TIMEOUT 600)
endforeach()
# scripts/test finds Node 24 where it can, and .ci/run insists on it.
set_tests_properties(Adoption.node24 PROPERTIES SKIP_RETURN_CODE 77)
