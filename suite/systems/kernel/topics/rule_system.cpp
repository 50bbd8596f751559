#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {

void write_rule_system(Topic& topic) {
    topic
        .request("describe", "OP-1 INIT-1 ABI-2 ABI-6 AOPEN-7",
                 "The constant description, with the nine initial positions.")
        .level(Level::Abi)
        .asks(R"({"op":"describe"})")
        .gives_digest("60ad5c3aebc447a5e84237ed9fc6c71e99dd8444ac154704362afe7fbd9c862e");
    const auto table = [&](std::string_view variant, std::string_view rules, std::string_view sha256) {
        topic
            .request(fmt::format("ggn-{}", variant),
                     fmt::format("OP-2 GGN-1 GGN-2 GGN-3 GGN-4 GGN-6 GGN-7 GGN-8 {} GGN-13 AOPEN-7", rules),
                     "The whole movement table, by the digest of its canonical bytes.")
            .level(Level::Abi)
            .asks(fmt::format(R"({{"op":"ggn","variant":"{}"}})", variant))
            .gives_digest(sha256);
    };
    table("chess", "GGN-9 GGN-11", "f71d25a5e2c3fd871e55409c3a93c866d10e88b73a6058b316fe2e128e16a6f1");
    table("ogi", "GGN-12", "18becf9cb45ae9a2adc3cfaca4fe2c35360c4bfc92bb176e7320ca60b8b91da8");
    table("xiongqi", "GGN-5 GGN-10 GGN-11", "b34178b4a4fa4baa9b47718db1c800986f765abc73ec1513e06dc42af59481a5");
    for (const std::string_view variant : {"shogi", "Chess"}) {
        topic
            .request(fmt::format("ggn-of-{}", variant == "Chess" ? "a-capitalised-name" : variant), "OP-2 ABI-3",
                     "The name is none of the three.")
            .level(Level::Abi)
            .asks(fmt::format(R"({{"op":"ggn","variant":"{}"}})", variant))
            .fails("unknown_variant");
    }
}

}  // namespace sanki::authoring
