sanki_test(engine sanki::harness sanki::support)
