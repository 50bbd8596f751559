sanki_library(vectors sanki::systems sanki::driver ZLIB::ZLIB)
