sanki_test(properties sanki::systems sanki::report)
