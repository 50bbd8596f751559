sanki_library(faults sanki::run)
