sanki_library(quaternity sanki::abi fmt::fmt-header-only)
