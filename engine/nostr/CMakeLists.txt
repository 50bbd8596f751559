sanki_library(nostr sanki::abi OpenSSL::Crypto PkgConfig::secp256k1)
target_link_libraries(sanki_nostr PRIVATE $<BUILD_INTERFACE:utf8cpp>)
