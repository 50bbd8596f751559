#include "engine/nostr/validation.hpp"

#include <algorithm>
#include <bitset>
#include <limits>

#include "engine/nostr/json_cursor.hpp"
#include "engine/nostr/values.hpp"

namespace sanki::nostr {
namespace {

enum class Member : std::uint8_t { Id, Pubkey, CreatedAt, Kind, Tags, Content, Sig, Other };
constexpr std::array<std::string_view, 7> member_names{"id", "pubkey", "created_at", "kind", "tags", "content", "sig"};

using Failure = std::optional<Invalidity>;

/// NOSTR-2
Failure read_hex_member(JsonCursor& json, std::span<std::uint8_t> bytes) {
    const auto text = json.string();
    return text && read_hex(*text, bytes) ? Failure{} : Invalidity::BadHex;
}

/// NOSTR-3, NOSTR-5
template <class Number>
Failure read_number_member(JsonCursor& json, Number& number, std::uint64_t most, Invalidity too_large) {
    const auto text = json.value();
    if (!text || text->find_first_of("-0123456789") != 0) return Invalidity::BadType;
    const auto value = parse_decimal(*text);
    if (!value) return Invalidity::BadNumber;
    if (*value > most) return too_large;
    number = static_cast<Number>(*value);
    return std::nullopt;
}

/// NOSTR-4
Failure read_tags_member(JsonCursor& json, std::vector<Tag>& tags) {
    if (!json.take('[')) return Invalidity::BadTags;
    if (json.take(']')) return std::nullopt;
    do {
        if (!json.take('[')) return Invalidity::BadTags;
        Tag& tag = tags.emplace_back();
        tag.reserve(4);
        do {
            auto element = json.string();
            if (!element) return Invalidity::BadTags;
            tag.push_back(std::move(*element));
        } while (json.take(','));
        if (!json.take(']')) return Invalidity::BadTags;
    } while (json.take(','));
    return json.take(']') ? Failure{} : Invalidity::BadTags;
}

/// NOSTR-3
Failure read_content_member(JsonCursor& json, std::string& content) {
    auto text = json.string();
    if (!text) return Invalidity::BadType;
    content = std::move(*text);
    return std::nullopt;
}

Failure read_member(JsonCursor& json, Member member, Event& event) {
    constexpr auto max_kind = std::numeric_limits<std::uint16_t>::max();
    switch (member) {
        case Member::Id: return read_hex_member(json, event.id.bytes);
        case Member::Pubkey: return read_hex_member(json, event.pubkey.bytes);
        case Member::Sig: return read_hex_member(json, event.sig);
        case Member::CreatedAt:
            return read_number_member(json, event.created_at, max_created_at, Invalidity::BadNumber);
        case Member::Kind: return read_number_member(json, event.kind, max_kind, Invalidity::BadType);
        case Member::Tags: return read_tags_member(json, event.tags);
        case Member::Content: return read_content_member(json, event.content);
        case Member::Other: break;
    }
    return json.value() ? Failure{} : Invalidity::NotJson;
}

/// The failure that it names is meaningful only if the text is JSON.
Failure read_members(std::string_view text, Event& event) {
    JsonCursor json(text);
    if (!json.take('{')) return Invalidity::NotAnObject;
    std::bitset<member_names.size()> seen;
    do {
        const auto name = json.member_name();
        if (!name) return Invalidity::MemberMissing;
        const auto index = static_cast<std::size_t>(std::ranges::find(member_names, *name) - member_names.begin());
        if (index < seen.size()) {
            if (seen[index]) return Invalidity::MemberRepeated;
            seen.set(index);
        }
        if (const auto failure = read_member(json, static_cast<Member>(index), event)) return failure;
    } while (json.take(','));
    if (!json.take('}') || !json.at_end()) return Invalidity::NotJson;
    return seen.all() ? Failure{} : Invalidity::MemberMissing;
}

}  // namespace

Reason reason_for(Invalidity invalidity) {
    switch (invalidity) {
        case Invalidity::NotJson: return {"NOSTR-6", "it is cut short, or is not strict JSON in UTF-8"};
        case Invalidity::NotAnObject: return {"NOSTR-1", "it is not a JSON object"};
        case Invalidity::MemberMissing:
            return {"NOSTR-1", "it lacks one of id, pubkey, created_at, kind, tags, content and sig"};
        case Invalidity::MemberRepeated: return {"NOSTR-7", "one of its seven members appears twice"};
        case Invalidity::BadHex: return {"NOSTR-2", "its id, pubkey or sig is not lower-case hex of the right length"};
        case Invalidity::BadType:
            return {"NOSTR-3", "kind must be a number up to 65535, created_at a number and content a string"};
        case Invalidity::BadNumber: return {"NOSTR-5", "kind and created_at must be plain digits, below 2^53"};
        case Invalidity::BadTags: return {"NOSTR-4", "tags must be an array of non-empty arrays of strings"};
        case Invalidity::WrongId:
            return {"NOSTR-8", "its id is not the hash of its fields, so it was altered or wrongly hashed"};
        case Invalidity::WrongSignature: break;
    }
    return {"NOSTR-11", "its signature was not made by its pubkey over its id"};
}

tl::expected<Event, Invalidity> parse_event(std::string_view text) {
    Event event;
    const auto failure = read_members(text, event);
    if (!failure) return event;
    JsonCursor json(text);
    return tl::unexpected(json.value() && json.at_end() ? *failure : Invalidity::NotJson);
}

tl::expected<Event, Invalidity> validate_event(std::string_view text) {
    auto event = parse_event(text);
    if (!event) return event;
    if (compute_id(*event) != event->id) return tl::unexpected(Invalidity::WrongId);
    if (!verify_signature(event->pubkey, event->id.bytes, event->sig))
        return tl::unexpected(Invalidity::WrongSignature);
    return event;
}

}  // namespace sanki::nostr
