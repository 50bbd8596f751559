sanki_library(session sanki::position)
target_compile_options(sanki_session PRIVATE -fno-exceptions)
