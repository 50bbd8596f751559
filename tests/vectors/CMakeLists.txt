sanki_test(vectors sanki::vectors)

find_program(SANKI_NODE node REQUIRED)
foreach(topic files runners)
    add_test(NAME Vectors.${topic} COMMAND "${SANKI_NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/${topic}_test.mjs")
    set_tests_properties(Vectors.${topic} PROPERTIES ENVIRONMENT "SANKI_BUILD=${PROJECT_BINARY_DIR}" TIMEOUT 600)
endforeach()
