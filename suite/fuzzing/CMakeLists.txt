sanki_library(fuzzing sanki::nostr_properties sanki::quaternity_properties sanki::support)
