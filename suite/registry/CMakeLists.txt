sanki_library(registry sanki::cases sanki::quaternity_suite)
