sanki_library(exhibit sanki::abi sanki::support)
