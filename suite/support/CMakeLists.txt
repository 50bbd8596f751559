sanki_library(support sanki::nostr OpenSSL::Crypto tl::expected fmt::fmt-header-only)
target_link_libraries(sanki_support PRIVATE utf8cpp)

# A build folder gets the layout of an installation, so that one search serves both.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/sanki")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/vectors" "${PROJECT_BINARY_DIR}/share/sanki/vectors" SYMBOLIC)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/docs/rules" "${PROJECT_BINARY_DIR}/share/sanki/rules" SYMBOLIC)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/examples/runners" "${PROJECT_BINARY_DIR}/share/sanki/runners" SYMBOLIC)
