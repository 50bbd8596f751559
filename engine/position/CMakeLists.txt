sanki_library(position tl::expected nlohmann_json::nlohmann_json)
