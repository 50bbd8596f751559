sanki_test(verify sanki::explain)

find_program(SANKI_NODE node REQUIRED)
find_program(SANKI_CHROMIUM NAMES chromium chromium-browser google-chrome REQUIRED)
foreach(topic relay page)
    add_test(NAME Verify.${topic} COMMAND "${SANKI_NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/${topic}_test.mjs")
    set_tests_properties(Verify.${topic} PROPERTIES
        ENVIRONMENT "SANKI_BUILD=${PROJECT_BINARY_DIR};SANKI_CHROMIUM=${SANKI_CHROMIUM}" TIMEOUT 600)
endforeach()
