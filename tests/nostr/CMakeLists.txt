sanki_test(nostr sanki::verify sanki::report)
