sanki_library(registry sanki::cases)
