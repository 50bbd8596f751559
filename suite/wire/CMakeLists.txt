sanki_library(wire_suite sanki::wire_properties sanki::exhibit sanki::support Threads::Threads)
