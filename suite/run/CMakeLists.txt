sanki_library(run sanki::driver sanki::cases sanki::fuzzing sanki::process Threads::Threads)
