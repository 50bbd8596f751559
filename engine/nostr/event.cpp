#include "engine/nostr/event.hpp"

#include <algorithm>

#include "engine/abi/plain_length.hpp"

namespace sanki::nostr {
namespace {

void append_escape(std::string& out, char character) {
    constexpr std::string_view named = "\"\\\b\t\n\f\r";
    constexpr std::string_view names = "\"\\btnfr";
    out += '\\';
    if (const auto place = named.find(character); place != std::string_view::npos) {
        out += names[place];
    } else {
        out.append("u00").append(to_hex(std::array{static_cast<std::uint8_t>(character)}));
    }
}

template <class Items, class Append>
void append_array(std::string& out, const Items& items, Append append) {
    out += '[';
    for (const auto& item : items) {
        if (&item != items.data()) out += ',';
        append(out, item);
    }
    out += ']';
}

void append_tag(std::string& out, const Tag& tag) { append_array(out, tag, append_quoted); }

constexpr std::size_t usual_event_bytes = 1024;

}  // namespace

void append_quoted(std::string& out, std::string_view text) {
    out += '"';
    while (!text.empty()) {
        const std::size_t plain = abi::plain_length(text);
        out.append(text.substr(0, plain));
        if (plain == text.size()) break;
        if (static_cast<unsigned char>(text[plain]) < 0x80) {
            append_escape(out, text[plain]);
        } else {
            out += text[plain];
        }
        text.remove_prefix(plain + 1);
    }
    out += '"';
}

std::string hashed_bytes(const Event& event) {
    std::string out;
    out.reserve(usual_event_bytes);
    out.append("[0,\"").append(event.pubkey.hex()).append("\",").append(std::to_string(event.created_at));
    out.append(",").append(std::to_string(static_cast<int>(event.kind))).append(",");
    append_array(out, event.tags, append_tag);
    out += ',';
    append_quoted(out, event.content);
    out += ']';
    return out;
}

EventId compute_id(const Event& event) { return {sha256(hashed_bytes(event))}; }

std::string to_text(const Event& event) {
    std::string out;
    out.reserve(usual_event_bytes);
    out.append(R"({"id":")").append(event.id.hex()).append(R"(","pubkey":")").append(event.pubkey.hex());
    out.append(R"(","created_at":)").append(std::to_string(event.created_at));
    out.append(R"(,"kind":)").append(std::to_string(static_cast<int>(event.kind))).append(R"(,"tags":)");
    append_array(out, event.tags, append_tag);
    out.append(R"(,"content":)");
    append_quoted(out, event.content);
    out.append(R"(,"sig":")").append(to_hex(event.sig)).append(R"("})");
    return out;
}

void mine(Event& event, int difficulty, std::uint64_t first_nonce) {
    std::uint64_t count = first_nonce;
    std::string& nonce = event.tags.emplace_back(Tag{"nonce", std::to_string(count), std::to_string(difficulty)})[1];
    while (difficulty > 0 && difficulty_of(compute_id(event)) < difficulty) nonce = std::to_string(++count);
}

void sign(Event& event, const Signer& signer) {
    event.pubkey = signer.key();
    event.id = compute_id(event);
    event.sig = signer.sign(event.id.bytes);
}

}  // namespace sanki::nostr
