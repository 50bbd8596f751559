sanki_library(systems sanki::cases sanki::nostr_properties sanki::quaternity_properties)
