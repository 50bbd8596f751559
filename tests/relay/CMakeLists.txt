sanki_test(relay sanki::relay)
