sanki_library(kernel sanki::laws sanki::model sanki::strictness)
