find_program(SANKI_NODE node REQUIRED)

foreach(topic nostr_layer faults sanki_bot)
    add_test(NAME Example.${topic} COMMAND "${SANKI_NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/${topic}_test.mjs")
    set_tests_properties(Example.${topic} PROPERTIES ENVIRONMENT "SANKI_BUILD=${PROJECT_BINARY_DIR}" TIMEOUT 600)
endforeach()
