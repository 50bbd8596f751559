sanki_library(serve sanki::harness)
