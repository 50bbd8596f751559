sanki_library(live sanki::relay sanki::run sanki::systems)
