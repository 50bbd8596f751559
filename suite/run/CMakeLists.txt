sanki_library(run sanki::driver sanki::cases sanki::process Threads::Threads)
