sanki_library(process sanki::harness)
