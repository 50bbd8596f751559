sanki_library(support OpenSSL::Crypto tl::expected fmt::fmt-header-only)
