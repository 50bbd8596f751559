sanki_library(nostr_properties sanki::nostr sanki::kernel)
target_link_libraries(sanki_nostr_properties PRIVATE $<BUILD_INTERFACE:utf8cpp>)
