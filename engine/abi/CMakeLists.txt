sanki_library(abi sanki::session)
target_compile_options(sanki_abi PRIVATE -fno-exceptions)
