sanki_library(vectors sanki::systems sanki::faults ZLIB::ZLIB)
