#include <algorithm>
#include <cctype>
#include <set>
#include <string>

#include "engine/nostr/validation.hpp"
#include "engine/session/time.hpp"
#include "properties/nostr/record/events.hpp"

namespace sanki::nostr {
namespace {

/// The characters that serialisers write in different ways.
void add_characters(Grounds& grounds, std::string_view text) {
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        const bool has_name = std::string_view("\"\\\b\t\n\f\r").find(character) != std::string_view::npos;
        const bool is_often_escaped = std::string_view("/<>&'=\x7f").find(character) != std::string_view::npos;
        grounds.add_if(byte < 0x20 && !has_name, "NOSTR-10", "a control character is hashed");
        grounds.add_if(has_name || is_often_escaped, "NOSTR-9", "an awkward character is hashed", byte);
        grounds.add_if(byte >= 0xC0, "NOSTR-9", "a character outside ASCII is hashed", byte < 0xE0 ? 0 : byte);
    }
}

void add_hashed_strings(Grounds& grounds, const Event& event) {
    add_characters(grounds, event.content);
    for (const Tag& tag : event.tags) {
        for (const std::string& element : tag) add_characters(grounds, element);
    }
}

}  // namespace

Grounds validity_grounds(std::string_view text) {
    Grounds grounds;
    const auto event = validate_event(text);
    if (!event) {
        const Invalidity cause = event.error();
        const bool has_capitals = std::ranges::any_of(text, [](char letter) { return letter >= 'A' && letter <= 'F'; });
        grounds.add(reason_for(cause).rule, "the text is no valid event",
                    detail_of(cause, cause == Invalidity::BadHex && has_capitals));
        if (cause == Invalidity::WrongSignature) {
            grounds.add("NOSTR-11", "the signature is another's", detail_of(parse_event(text)->kind));
            grounds.add_indirect("SIG-1", "the signature does not verify");
        }
        // Its id may be the hash of the same values, written another way.
        Grounds hashed;
        if (cause == Invalidity::WrongId) add_hashed_strings(hashed, *parse_event(text));
        hashed.add_if(cause == Invalidity::WrongId, "NOSTR-11", "what was signed is not these fields");
        grounds.add_indirect(hashed);
        return grounds;
    }
    add_hashed_strings(grounds, *event);
    if (const std::string plain = to_text(*event); plain != text) {
        const auto has_more = [&](char byte) {
            return std::ranges::count(text, byte) > std::ranges::count(plain, byte);
        };
        grounds.add_if(has_more(':'), "NOSTR-7", "it has other members");
        const bool has_surrogates =
            text.find("\\ud") != std::string_view::npos || text.find("\\uD") != std::string_view::npos;
        grounds.add_if(has_surrogates, "NOSTR-6", "a surrogate pair is escaped");
        grounds.add_if(has_more('\\'), "NOSTR-1", "a string has needless escapes",
                       text.find("\"content\"") == std::string_view::npos);
        grounds.add_indirect_if(has_more('\\'), "NOSTR-6", "the escapes are strict JSON");
        grounds.add(
            "NOSTR-1", "it is written another way",
            detail_of(has_more('\\'), text.size() == plain.size(), text.find("\"id\"") < text.rfind("\"sig\"")));
    }
    const auto kind = static_cast<int>(event->kind);
    grounds.add_if(kind == 0 || kind > 0x7FFF, "NOSTR-3", "the kind is at an end of its range", kind == 0);
    grounds.add_if(event->created_at == 0 || event->created_at >= count_limit, "NOSTR-5",
                   "the date is at an end of its range",
                   detail_of(event->created_at == 0, event->created_at >= time_limit));
    const auto is_padded = [](std::string_view value) {
        return value.empty() || std::isspace(static_cast<unsigned char>(value.front())) != 0 ||
               std::isspace(static_cast<unsigned char>(value.back())) != 0;
    };
    const auto ends_padded = [&](const Tag& tag) { return is_padded(tag.back()); };
    grounds.add_if(!event->content.empty() && is_padded(event->content), "NOSTR-8", "the content is hashed untrimmed");
    grounds.add_if(std::ranges::any_of(event->tags, ends_padded), "NOSTR-8", "a tag is hashed untrimmed");
    const auto is_bare = [](const Tag& tag) { return tag.size() == 1 || tag.back().empty(); };
    const auto is_nameless = [](const Tag& tag) { return tag[0].empty(); };
    grounds.add_if(std::ranges::any_of(event->tags, is_nameless), "NOSTR-4", "a tag has no name");
    grounds.add_if(event->tags.empty() || std::ranges::any_of(event->tags, is_bare), "NOSTR-4", "the tags are bare",
                   event->tags.empty());
    const std::set<Tag> distinct(event->tags.begin(), event->tags.end());
    grounds.add_if(distinct.size() < event->tags.size(), "NOSTR-8", "each copy of a tag is hashed");
    grounds.add("SIG-1", "the signature verifies");
    grounds.add({"NOSTR-8", "the id is the hash", 0, grounds.size() > 1});
    return grounds;
}

}  // namespace sanki::nostr
