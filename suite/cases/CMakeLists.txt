sanki_library(cases sanki::harness sanki::support)
