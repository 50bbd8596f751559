sanki_test(explain sanki::explain)
