sanki_library(report sanki::run sanki::survey sanki::data sanki::exhibit pugixml::pugixml)
