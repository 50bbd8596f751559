sanki_library(nostr sanki::abi OpenSSL::Crypto PkgConfig::secp256k1)
