sanki_library(position tl::expected nlohmann_json::nlohmann_json)
sanki_tune(sanki_position)
