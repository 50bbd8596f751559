sanki_library(relay sanki::nostr sanki::harness sanki::support Boost::headers OpenSSL::SSL Threads::Threads)
