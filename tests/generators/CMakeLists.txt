sanki_test(generators sanki::kernel sanki::support)
