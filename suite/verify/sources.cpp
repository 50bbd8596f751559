#include "suite/verify/sources.hpp"

#include <algorithm>
#include <filesystem>

#include "suite/verify/nip19.hpp"

namespace sanki::nostr {
namespace {

/// Each has a budget of its own, and an `nevent` could name hundreds.
constexpr std::size_t max_relays = 16;

void add_relay(const relay::Url& url, Sources& sources) {
    if (std::ranges::count(sources.relays, url.name, &relay::Url::name) == 0) sources.relays.push_back(url);
}

Result<void> add_subject(const std::string& word, Sources& sources) {
    const auto address = looks_like_nip19(word) ? parse_nip19(word) : Address{parse_typed_id(word).value()};
    if (!address) return tl::unexpected(address.error());
    if (const auto* id = std::get_if<EventId>(&address->subject)) sources.wanted.events.insert(*id);
    if (const auto* key = std::get_if<PublicKey>(&address->subject)) sources.wanted.players.insert(*key);
    for (const std::string& hint : address->relays) {
        if (const auto url = relay::parse_url(hint)) add_relay(*url, sources);
    }
    return {};
}

}  // namespace

bool names_nostr_subject(const std::string& word) {
    std::error_code ignored;
    if (std::filesystem::exists(word, ignored)) return false;
    // "note1.jsonl" is a file that is missing.
    return looks_like_nip19(word) ? word.find_first_of("./") == std::string::npos : parse_typed_id(word).has_value();
}

Result<Sources> sort_sources(const std::vector<std::string>& words, const std::vector<std::string>& relays) {
    Sources sources;
    for (const std::string& text : relays) {
        const auto url = relay::parse_url(text);
        if (!url) return tl::unexpected("--relay: " + url.error());
        add_relay(*url, sources);
    }
    for (const std::string& word : words) {
        if (!names_nostr_subject(word)) {
            sources.files.push_back(word);
        } else if (const auto added = add_subject(word, sources); !added) {
            return tl::unexpected(added.error());
        }
    }
    if (sources.relays.size() > max_relays)
        return tl::unexpected("at most " + std::to_string(max_relays) + " relays are read at once");
    if (sources.wanted.empty() || !sources.relays.empty()) return sources;
    return tl::unexpected<std::string>(
        sources.files.empty() ? "there is no default relay: name one with --relay wss://…"
                              : "name a relay with --relay wss://…, or pick a game of the files with --game");
}

}  // namespace sanki::nostr
