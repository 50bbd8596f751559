sanki_library(fuzzing sanki::wire_properties sanki::quaternity_properties sanki::support)
