sanki_library(nostr_properties sanki::nostr sanki::kernel)
