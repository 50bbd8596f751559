# For .ci/outside-signatures: BIP-340's vectors sign arbitrary messages, which no event can carry.
add_executable(bip340_vectors main.cpp)
target_link_libraries(bip340_vectors PRIVATE sanki::nostr_properties)
sanki_warnings(bip340_vectors)
