sanki_library(abi sanki::session)
target_link_libraries(sanki_abi PRIVATE $<BUILD_INTERFACE:utf8cpp>)
