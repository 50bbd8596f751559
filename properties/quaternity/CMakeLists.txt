sanki_library(quaternity_properties sanki::quaternity sanki::harness)
