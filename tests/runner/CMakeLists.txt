sanki_test(runner sanki::report)
