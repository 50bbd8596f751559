sanki_library(survey sanki::run)
