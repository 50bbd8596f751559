sanki_library(wire_properties sanki::nostr sanki::generators)
