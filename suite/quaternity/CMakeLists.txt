sanki_library(quaternity_suite sanki::quaternity_properties sanki::cases)
