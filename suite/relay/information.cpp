#include "suite/relay/information.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/nostr/event.hpp"
#include "properties/harness/json.hpp"

namespace sanki::relay {
namespace {

using nostr::EventKind;

constexpr std::uint64_t max_backdating_seconds = 5;  ///< RELAY-4

std::optional<std::uint64_t> number_named(const Json& limitation, const char* name) {
    const Json value = limitation.value(name, Json());
    return value.is_number_unsigned() ? std::optional(value.get<std::uint64_t>()) : std::nullopt;
}

bool window_covers(const Json& limitation, std::initializer_list<EventKind> wanted) {
    const Json kinds = limitation.value("created_at_window_kinds", Json());
    const auto is_listed = [&](EventKind kind) {
        return std::find(kinds.begin(), kinds.end(), Json(static_cast<int>(kind))) != kinds.end();
    };
    return kinds.is_null() || (kinds.is_array() && std::ranges::all_of(wanted, is_listed));
}

std::string why_no_clock(const Json& limitation) {
    const auto lower_limit = number_named(limitation, "created_at_lower_limit");
    if (!lower_limit) return "its NIP-11 document states no created_at_lower_limit";
    if (*lower_limit > max_backdating_seconds) return fmt::format("it accepts events dated {} s back", *lower_limit);
    if (!window_covers(limitation,
                       {EventKind::DirectChallenge, EventKind::GameSession, EventKind::Ply, EventKind::Conclusion}))
        return "its created_at_window_kinds lack one of 3420, 3422, 3423 and 3425";
    return "";
}

}  // namespace

Information read_information(std::string_view document) {
    const Json root = parse_json(document);
    if (!root.is_object()) return {"its NIP-11 document is not a JSON object"};
    Json limitation = root.value("limitation", Json());
    if (!limitation.is_object()) limitation = Json::object();
    Information information{why_no_clock(limitation)};
    information.times_pairings =
        information.why_no_clock.empty() && window_covers(limitation, {EventKind::OpenChallenge, EventKind::Pairing});
    if (const auto most = number_named(limitation, "max_limit"); most > 0U) information.max_limit = most;
    return information;
}

}  // namespace sanki::relay
