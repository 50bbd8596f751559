sanki_test(wire sanki::wire_suite sanki::driver sanki::data)
