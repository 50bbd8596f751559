#include "suite/relay/url.hpp"

#include <algorithm>

#include "suite/support/text.hpp"

namespace sanki::relay {
namespace {

constexpr std::size_t max_url_bytes = 255;  ///< The most that NIP-19 can carry.

/// Sets the host and the port. False if the authority is anything more, such as "user@host".
bool split_authority(Url& url) {
    constexpr std::string_view name_characters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_";
    std::string_view rest = url.authority;
    const bool is_ipv6 = rest.starts_with('[');
    if (is_ipv6) rest.remove_prefix(1);
    url.host = rest.substr(0, rest.find_first_not_of(is_ipv6 ? "0123456789abcdefABCDEF:." : name_characters));
    rest.remove_prefix(url.host.size());
    if (url.host.empty() || is_ipv6 != rest.starts_with(']')) return false;
    if (is_ipv6) rest.remove_prefix(1);
    url.port = url.secure ? "443" : "80";
    if (rest.empty()) return true;
    url.port = rest.substr(1);
    const auto port = parse_natural(url.port);
    return rest.starts_with(':') && port && *port > 0 && *port <= 65535;
}

}  // namespace

Result<Url> parse_url(std::string_view text) {
    const auto refusal =
        tl::unexpected("expected the url of a relay, wss://HOST[:PORT][/PATH], not " + printable(text, max_url_bytes));
    const auto is_allowed = [](char character) { return character > ' ' && character <= '~' && character != '#'; };
    Url url;
    url.name = without_trailing_slashes(text);
    url.secure = text.starts_with("wss://");
    if (!url.secure && !text.starts_with("ws://")) return refusal;
    if (text.size() > max_url_bytes || !std::ranges::all_of(text, is_allowed)) return refusal;
    text.remove_prefix(text.find("//") + 2);
    url.authority = text.substr(0, text.find_first_of("/?"));
    text.remove_prefix(url.authority.size());
    url.target = std::string(text.starts_with('/') ? "" : "/").append(text);
    if (!split_authority(url)) return refusal;
    return url;
}

std::string_view without_trailing_slashes(std::string_view url) { return url.substr(0, url.find_last_not_of('/') + 1); }

}  // namespace sanki::relay
