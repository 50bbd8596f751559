sanki_library(harness sanki::abi fmt::fmt-header-only)
