sanki_library(vectors sanki::registry sanki::data sanki::driver ZLIB::ZLIB)
