sanki_library(generators sanki::harness)
