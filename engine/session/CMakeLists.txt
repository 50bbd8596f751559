sanki_library(session sanki::position)
sanki_tune(sanki_session)
