#include "properties/nostr/tampering.hpp"

#include <fmt/format.h>
#include <utf8.h>

namespace sanki::nostr {
namespace {

void flip_a_bit(std::span<std::uint8_t> bytes, Random& random) {
    std::uint8_t& byte = bytes[random.below(bytes.size())];
    byte ^= 1U << random.below(8);
}

/// Changes an ASCII character, so that the text stays UTF-8.
void change_a_byte(std::string& text, Random& random) {
    const std::size_t place = random.below(text.size() + 1);
    if (place == text.size() || static_cast<unsigned char>(text[place]) >= 0x80) {
        text += 'x';
    } else {
        text[place] = text[place] == 'x' ? 'y' : 'x';
    }
}

std::string escaped_at_random(std::string_view text, Random& random) {
    std::string out = "\"";
    for (const std::uint32_t point : utf8::utf8to32(text)) {
        if (point >= 0x20 && point != '"' && point != '\\' && !random.percent(point < 0x80 ? 3 : 50)) {
            if (point == '/' && random.percent(50)) out += '\\';
            utf8::append(char32_t{point}, out);
        } else if (point > 0xFFFF) {
            out += fmt::format("\\u{:04x}\\u{:04X}", 0xD7C0 + (point >> 10), 0xDC00 + (point & 0x3FF));
        } else {
            out += random.percent(50) ? fmt::format("\\u{:04x}", point) : fmt::format("\\u{:04X}", point);
        }
    }
    return out + '"';
}

std::string joined_loosely(char open, const std::vector<std::string>& items, char close, Random& random) {
    constexpr std::array spaces{"", "", " ", "\t", "\r\n"};
    std::string out(1, open);
    for (const std::string& item : items) {
        if (&item != items.data()) out += ',';
        out.append(random.pick(spaces)).append(item);
    }
    return out + random.pick(spaces) + close;
}

}  // namespace

Event tampered(Event event, Random& random) {
    switch (random.below(event.tags.empty() ? 6 : 8)) {
        case 0: flip_a_bit(event.id.bytes, random); break;
        case 1: flip_a_bit(event.pubkey.bytes, random); break;
        case 2: flip_a_bit(event.sig, random); break;
        case 3: event.created_at ^= std::int64_t{1} << random.below(40); break;
        case 4: event.kind = static_cast<EventKind>(static_cast<unsigned>(event.kind) ^ 1U << random.below(16)); break;
        case 5: change_a_byte(event.content, random); break;
        default:
            Tag& tag = event.tags[random.below(event.tags.size())];
            std::string& element = tag[random.below(tag.size())];
            change_a_byte(element, random);
    }
    return event;
}

std::string respelt(const Event& event, Random& random) {
    std::vector<std::string> tags;
    for (const Tag& tag : event.tags) {
        std::vector<std::string> elements;
        for (const std::string& element : tag) elements.push_back(escaped_at_random(element, random));
        tags.push_back(joined_loosely('[', elements, ']', random));
    }
    std::vector<std::string> members;
    const auto add = [&](std::string_view name, const std::string& value) {
        members.push_back(escaped_at_random(name, random) + ": " + value);
    };
    add("id", escaped_at_random(event.id.hex(), random));
    add("pubkey", escaped_at_random(event.pubkey.hex(), random));
    add("created_at", std::to_string(event.created_at));
    add("kind", std::to_string(static_cast<int>(event.kind)));
    add("tags", joined_loosely('[', tags, ']', random));
    add("content", escaped_at_random(event.content, random));
    add("sig", escaped_at_random(to_hex(event.sig), random));
    random.shuffle(members);
    return joined_loosely('{', members, '}', random);
}

}  // namespace sanki::nostr
