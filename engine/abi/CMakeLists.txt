sanki_library(abi sanki::session)
