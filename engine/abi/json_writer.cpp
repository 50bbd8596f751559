#include "engine/abi/json_writer.hpp"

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

JsonWriter& JsonWriter::value(std::int64_t number) { return raw(std::to_string(number)); }

JsonWriter& JsonWriter::value(std::string_view text) {
    constexpr std::string_view named = "\"\\\b\t\n\f\r";
    constexpr std::string_view escapes = "\"\\btnfr";
    raw("\"");
    for (const char c : text) {
        const auto byte = static_cast<std::uint8_t>(c);
        if (byte >= 0x20 && c != '"' && c != '\\') {
            text_ += c;
        } else if (const std::size_t index = named.find(c); index != std::string_view::npos) {
            text_ += '\\';
            text_ += escapes[index];
        } else {
            text_.append("\\u00").append(to_hex({&byte, 1}));
        }
    }
    text_ += '"';
    return *this;
}

}  // namespace sanki::abi
