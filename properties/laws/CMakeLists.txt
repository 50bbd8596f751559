sanki_library(laws sanki::generators)
