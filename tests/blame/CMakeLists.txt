sanki_test(blame sanki::run sanki::systems)
