sanki_library(strictness sanki::harness)
