sanki_library(registry sanki::cases sanki::kernel_suite sanki::wire_suite sanki::quaternity_suite)
