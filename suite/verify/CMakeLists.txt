sanki_library(verify sanki::systems Threads::Threads)
