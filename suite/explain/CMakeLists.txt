sanki_library(explain sanki::registry sanki::data sanki::exhibit sanki::wire_suite sanki::fuzzing)
