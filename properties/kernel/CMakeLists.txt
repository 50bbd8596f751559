sanki_library(kernel sanki::driver)
