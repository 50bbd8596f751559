sanki_test(explain sanki::exhibit)
