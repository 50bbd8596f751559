sanki_test(quaternity sanki::systems sanki::driver sanki::support)
