#include "suite/verify/instants.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "engine/nostr/values.hpp"

namespace sanki::nostr {
namespace {

std::optional<std::int64_t> parse_date_and_time(const std::string& text) {
    for (const char* format : {"%Y-%m-%dT%H:%M:%S%z", "%Y-%m-%d %H:%M:%S%z", "%Y-%m-%d %H:%M:%S UTC"}) {
        std::tm fields{};
        const char* end = strptime(text.c_str(), format, &fields);
        if (end == nullptr || *end != '\0') continue;
        const std::tm given = fields;
        const std::int64_t seconds = timegm(&fields);
        // A day such as 30 February has just been moved to March.
        if (fields.tm_mday == given.tm_mday) return seconds - given.tm_gmtoff;
    }
    return std::nullopt;
}

}  // namespace

std::string to_utc(Instant at) {
    return fmt::format("{:%Y-%m-%d %H:%M:%S} UTC", fmt::gmtime(std::time_t{unix_seconds(at)}));
}

std::optional<Instant> parse_instant(std::string_view text) {
    const auto number = parse_decimal(text);
    const auto seconds =
        number ? std::optional(static_cast<std::int64_t>(*number)) : parse_date_and_time(std::string(text));
    return seconds && *seconds >= 0 && *seconds < time_limit ? std::optional(instant(*seconds)) : std::nullopt;
}

}  // namespace sanki::nostr
