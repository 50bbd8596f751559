sanki_library(kernel_suite sanki::abi sanki::model fmt::fmt-header-only)
