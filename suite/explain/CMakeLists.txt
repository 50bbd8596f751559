sanki_library(explain sanki::report sanki::verify sanki::fuzzing)
