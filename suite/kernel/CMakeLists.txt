sanki_library(kernel_suite sanki::kernel sanki::exhibit)
