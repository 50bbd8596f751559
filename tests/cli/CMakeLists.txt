sanki_test(cli sanki::harness sanki::support)
add_dependencies(cli_test sanki)
target_compile_definitions(cli_test PRIVATE SANKI_PROGRAM_FOLDER="$<TARGET_FILE_DIR:sanki>")
