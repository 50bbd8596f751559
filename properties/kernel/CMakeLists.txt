sanki_library(kernel sanki::harness)
