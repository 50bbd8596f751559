#include "properties/nostr/levels.hpp"

#include <algorithm>

namespace sanki::nostr {
namespace {

constexpr auto spec_rules = std::to_array<std::string_view>(
    {"NOSTR-1",  "NOSTR-2",  "NOSTR-3",  "NOSTR-4", "NOSTR-8", "NOSTR-9",  "NOSTR-11", "SIG-1",    "SIG-2",
     "TAG-3",    "POW-1",    "POW-2",    "POW-4",   "POW-5",   "DLG-1",    "STAMP-1",  "STAMP-2",  "STAMP-4",
     "DC-9",     "PLY-9",    "ATT-1",    "ATT-2",   "ATT-3",   "ATT-4",    "C3425-1",  "C3425-2",  "C3425-3",
     "C3425-4",  "C3425-5",  "C3425-6",  "C3425-7", "C3425-8", "C3425-10", "C3425-11", "C3425-12", "C3425-13",
     "C3425-14", "C3425-15", "C3425-16", "RELAY-1", "RELAY-2"});

}  // namespace

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
        end = text.find(separator);
        parts.emplace_back(text.substr(0, end));
    }
    return parts;
}

Level level_of(std::string_view rules) {
    const auto binds = [](const std::string& rule) {
        return rule.starts_with("WOPEN-") || std::ranges::find(spec_rules, rule) != spec_rules.end();
    };
    return std::ranges::all_of(split(rules, ' '), binds) ? Level::Required : Level::Advisory;
}

}  // namespace sanki::nostr
