sanki_test(model sanki::kernel sanki::support)
