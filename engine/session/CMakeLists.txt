sanki_library(session sanki::position)
