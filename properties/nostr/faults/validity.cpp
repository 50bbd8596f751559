// Faults in telling valid events from invalid ones. Most are those of events.md, section 13.
#include <fmt/format.h>
#include <utf8.h>

#include <nlohmann/json.hpp>

#include "properties/nostr/faults/hooks.hpp"

namespace sanki::nostr {
namespace {

using MaybeEvent = std::optional<Event>;

MaybeEvent accepted_if(std::string_view text, bool (*accepts)(const Event&)) {
    const auto event = parse_event(text);
    return event && accepts(*event) ? MaybeEvent(*event) : std::nullopt;
}

bool signs(const Event& event, const EventId& id) { return verify_signature(event.pubkey, id.bytes, event.sig); }
bool has_true_id(const Event& event) { return compute_id(event) == event.id; }

/// How a wrong serialiser writes a code point; nothing where it is right.
using Escaper = std::optional<std::string> (*)(char32_t point);

std::string numeric_escape(std::uint32_t point) {
    if (point <= 0xFFFF) return fmt::format("\\u{:04x}", point);
    return numeric_escape(0xD7C0 + (point >> 10)) + numeric_escape(0xDC00 + (point & 0x3FF));
}

std::optional<std::string> escaped_if(bool wrongly, char32_t point) {
    return wrongly ? std::optional(numeric_escape(point)) : std::nullopt;
}

std::optional<std::string> raw_if(bool wrongly, char32_t point) {
    return wrongly ? std::optional(std::string(1, static_cast<char>(point))) : std::nullopt;
}

std::string quoted_by(Escaper escaper, std::string_view text) {
    std::string out = "\"";
    for (const char32_t point : utf8::utf8to32(text)) {
        std::string right;
        append_quoted(right, utf8::utf32to8(std::u32string(1, point)));
        out += escaper(point).value_or(right.substr(1, right.size() - 2));
    }
    return out + '"';
}

MaybeEvent hashed_by(std::string_view text, Escaper escaper) {
    const auto event = parse_event(text);
    if (!event) return std::nullopt;
    std::string bytes =
        fmt::format(R"([0,"{}",{},{},[)", event->pubkey.hex(), event->created_at, static_cast<int>(event->kind));
    for (const Tag& tag : event->tags) {
        bytes += &tag == event->tags.data() ? "[" : ",[";
        for (const std::string& element : tag)
            bytes += (&element == tag.data() ? "" : ",") + quoted_by(escaper, element);
        bytes += ']';
    }
    bytes += "]," + quoted_by(escaper, event->content) + "]";
    return sha256(bytes) == event->id.bytes && signs(*event, event->id) ? MaybeEvent(*event) : std::nullopt;
}

/// Validation that gives a text refused for one cause a second chance, as the JSON library reads it and `mend` leaves
/// it.
MaybeEvent forgiving(std::string_view text, Invalidity cause, void (*mend)(Json& event)) {
    auto event = validate_event(text);
    if (Json json = !event && event.error() == cause ? parse_json(text) : Json(); json.is_object()) {
        mend(json);
        event = validate_event(json.dump());
    }
    return event ? MaybeEvent(*event) : std::nullopt;
}

void wrap_kind(Json& event) {
    if (event["kind"].is_number_unsigned()) event["kind"] = event["kind"].get<std::uint64_t>() % 65536;
}

void lower_hex_members(Json& event) {
    for (const char* name : {"id", "pubkey", "sig"}) {
        if (!event[name].is_string()) continue;
        for (char& digit : event[name].get_ref<std::string&>())
            digit = static_cast<char>(std::tolower(static_cast<unsigned char>(digit)));
    }
}

void round_numbers(Json& event) {
    for (const char* name : {"kind", "created_at"}) {
        if (event[name].is_number_float() && std::abs(event[name].get<double>()) < 1e15)
            event[name] = event[name].get<std::int64_t>();
    }
}

void supply_defaults(Json& event) {
    event.emplace("tags", Json::array());
    event.emplace("content", "");
}

MaybeEvent allowing_empty_tags(std::string_view text) {
    const auto strict = validate_event(text);
    if (strict || strict.error() != Invalidity::BadTags) return strict ? MaybeEvent(*strict) : std::nullopt;
    Json json = parse_json(text);
    if (!json.is_object() || !json["tags"].is_array() || json["tags"].empty() || json["tags"].back() != Json::array()) {
        return std::nullopt;
    }
    json["tags"].erase(json["tags"].size() - 1);
    auto event = parse_event(json.dump());
    if (!event) return std::nullopt;
    event->tags.emplace_back();
    return has_true_id(*event) && signs(*event, event->id) ? MaybeEvent(*event) : std::nullopt;
}

std::vector<bool> ids_seen_before(const std::vector<std::string>& texts) {
    std::set<EventId> seen;
    std::vector<bool> skipped;
    for (const std::string& text : texts) {
        const auto event = parse_event(text);
        skipped.push_back(event && !seen.insert(event->id).second);
    }
    return skipped;
}

}  // namespace

std::span<const FaultEntry> validity_faults() {
    using enum Level;
    using Text = std::string_view;
    static constexpr FaultEntry faults[] = {
        {"member-order-matters",
         "NOSTR-1",
         "an event is read only if its id is written before its sig",
         Required,
         {.read =
              [](Text text) {
                  const auto event = validate_event(text);
                  return event && text.find(R"("id")") < text.rfind(R"("sig")") ? MaybeEvent(*event) : std::nullopt;
              }}},
        {"event-not-hashed",
         "NOSTR-8",
         "the signature is checked against the stated id, and the event is never hashed",
         Required,
         {.read =
              [](Text text) { return accepted_if(text, [](const Event& event) { return signs(event, event.id); }); }}},
        {"id-member-unchecked",
         "NOSTR-8",
         "the signature is checked against the true hash, and a wrong id passes",
         Required,
         {.read =
              [](Text text) {
                  return accepted_if(text, [](const Event& event) { return signs(event, compute_id(event)); });
              }}},
        {"signature-unchecked",
         "NOSTR-11",
         "an event with the right id is believed without its signature",
         Required,
         {.read = [](Text text) { return accepted_if(text, has_true_id); }}},
        {"key-in-ecdsa-form",
         "SIG-1",
         "a key is parsed in the ECDSA form, so it must start with 02 or 03",
         Required,
         {.read =
              [](Text text) {
                  return accepted_if(text, [](const Event& event) {
                      return event.pubkey.bytes[0] / 2 == 1 && has_true_id(event) && signs(event, event.id);
                  });
              }}},
        {"hash-escapes-slash",
         "NOSTR-9",
         "a slash is escaped in the hashed bytes",
         Required,
         {.read =
              [](Text text) {
                  return hashed_by(text, [](char32_t point) {
                      return point == '/' ? std::optional<std::string>("\\/") : std::nullopt;
                  });
              }}},
        {"hash-escapes-non-ascii",
         "NOSTR-9",
         "characters outside ASCII are hashed as escapes",
         Required,
         {.read =
              [](Text text) {
                  return hashed_by(text, [](char32_t point) { return escaped_if(point > 0x7F, point); });
              }}},
        {"hash-escapes-html",
         "NOSTR-9",
         "ampersands and angle brackets are hashed as escapes",
         Required,
         {.read =
              [](Text text) {
                  return hashed_by(text, [](char32_t point) {
                      return escaped_if(point == '&' || point == '<' || point == '>', point);
                  });
              }}},
        {"hash-by-general-writer",
         "NOSTR-9",
         "a general JSON writer escapes U+2028, U+2029, backspace and form feed by number",
         Required,
         {.read =
              [](Text text) {
                  return hashed_by(text, [](char32_t point) {
                      return escaped_if(point == 0x2028 || point == 0x2029 || point == '\b' || point == '\f', point);
                  });
              }}},
        {"hash-leaves-quotes-raw",
         "NOSTR-9",
         "quotation marks and backslashes are not escaped in the hashed bytes",
         Required,
         {.read =
              [](Text text) {
                  return hashed_by(text, [](char32_t point) { return raw_if(point == '"' || point == '\\', point); });
              }}},
        {"hash-leaves-controls-raw",
         "NOSTR-10",
         "control characters without a short escape are hashed raw",
         Required,
         {.read =
              [](Text text) {
                  return hashed_by(text, [](char32_t point) {
                      return raw_if(point < '\b' || point == '\v' || (point > '\r' && point < ' '), point);
                  });
              }}},
        {"kind-wraps",
         "NOSTR-3",
         "the kind is read modulo 65536",
         Required,
         {.read = [](Text text) { return forgiving(text, Invalidity::BadType, wrap_kind); }}},
        {"upper-case-members-accepted",
         "NOSTR-2",
         "id, pubkey and sig may be in upper case",
         Required,
         {.read = [](Text text) { return forgiving(text, Invalidity::BadHex, lower_hex_members); }}},
        {"missing-members-defaulted",
         "NOSTR-1",
         "missing tags or content are taken as empty",
         Required,
         {.read = [](Text text) { return forgiving(text, Invalidity::MemberMissing, supply_defaults); }}},
        {"empty-tag-accepted",
         "NOSTR-4",
         "an event may end its tags with an empty one",
         Required,
         {.read = allowing_empty_tags}},
        {"fractional-numbers-accepted",
         "NOSTR-5",
         "a kind or a date may have a fraction or an exponent",
         Advisory,
         {.read = [](Text text) { return forgiving(text, Invalidity::BadNumber, round_numbers); }}},
        {"last-event-member-wins",
         "NOSTR-7",
         "of an event's repeated members the last is kept",
         Advisory,
         {.read = [](Text text) { return forgiving(text, Invalidity::MemberRepeated, [](Json&) {}); }}},
        {"difficulty-by-hex-digits",
         "POW-1",
         "difficulty is counted in whole hex digits",
         Required,
         {.difficulty = [](const EventId& id) { return difficulty_of(id) / 4 * 4; }}},
        {"forgery-hides-event",
         "BAG-2",
         "an id counts as seen before its event is verified",
         Required,
         {.skip = ids_seen_before}},
    };
    return faults;
}

}  // namespace sanki::nostr
