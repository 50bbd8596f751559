sanki_test(process sanki::process)
add_dependencies(process_test sanki_wasm)
target_compile_definitions(process_test PRIVATE SANKI_MODULE="${PROJECT_BINARY_DIR}/sanki.wasm")
