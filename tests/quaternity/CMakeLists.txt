sanki_test(quaternity sanki::quaternity_suite sanki::driver sanki::data)
