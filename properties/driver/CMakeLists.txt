sanki_library(driver sanki::harness rapidcheck)
