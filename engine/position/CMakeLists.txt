sanki_library(position tl::expected nlohmann_json::nlohmann_json)
target_compile_options(sanki_position PRIVATE -fno-exceptions)
