sanki_library(verify sanki::systems sanki::relay Threads::Threads)
