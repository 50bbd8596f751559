sanki_library(model sanki::harness)
