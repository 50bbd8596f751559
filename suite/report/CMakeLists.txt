sanki_library(report sanki::run sanki::faults pugixml::pugixml)
