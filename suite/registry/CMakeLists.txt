sanki_library(registry sanki::cases sanki::wire_suite sanki::quaternity_suite)
