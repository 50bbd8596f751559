#include "engine/abi/json_writer.hpp"

#include <charconv>

namespace sanki::abi {

JsonWriter& JsonWriter::raw(std::string_view token) {
    if (needs_comma_) text_ += ',';
    text_ += token;
    needs_comma_ = true;
    return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
    raw({&bracket, 1}).needs_comma_ = false;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
    text_ += bracket;
    needs_comma_ = true;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    open('"').text_.append(name).append("\":");
    return *this;
}

JsonWriter& JsonWriter::value(std::int64_t number) {
    std::array<char, 20> digits;
    return raw({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

JsonWriter& JsonWriter::value(std::string_view text) {
    constexpr std::string_view named = "\"\\\b\t\n\f\r";
    constexpr std::string_view escapes = "\"\\btnfr";
    raw("\"");
    std::size_t written = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<std::uint8_t>(text[at]);
        if (byte >= 0x20 && byte != '"' && byte != '\\') continue;
        text_ += text.substr(written, at - written);
        written = at + 1;
        if (const std::size_t index = named.find(text[at]); index != std::string_view::npos) {
            text_ += '\\';
            text_ += escapes[index];
        } else {
            text_.append("\\u00").append(to_hex({&byte, 1}));
        }
    }
    text_.append(text.substr(written)).push_back('"');
    return *this;
}

}  // namespace sanki::abi
