#include "engine/abi/error.hpp"

#include <array>

#include "engine/abi/json_writer.hpp"

namespace sanki::abi {

std::string_view name(ErrorCode code) {
    constexpr std::array<std::string_view, 7> names{
        "oversized", "malformed", "unsupported_op", "unknown_variant", "invalid_position", "illegal", "inconsistent"};
    return names[static_cast<std::size_t>(code)];
}

std::string excerpt(std::string_view text) {
    std::size_t length = 40;
    if (text.size() <= length) return "'" + std::string(text) + "'";
    while (length > 0 && (static_cast<std::uint8_t>(text[length]) & 0xC0) == 0x80) --length;
    return "'" + std::string(text.substr(0, length)) + "...'";
}

std::string to_response(const Error& error) {
    JsonWriter out;
    out.open('{').key("error").open('{').member("code", name(error.code));
    out.member("message", error.message + " (" + std::string(error.rule) + ")");
    return out.close('}').close('}').take();
}

}  // namespace sanki::abi
