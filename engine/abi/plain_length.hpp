#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace sanki::abi {

/// How many bytes at the start of a text are ASCII that a JSON string holds as it is. Ids and signatures make such runs
/// most of a request, so it takes eight bytes at a time.
inline std::size_t plain_length(std::string_view text) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    constexpr std::uint64_t top_bits = ones * 0x80;
    std::size_t length = 0;
    for (std::uint64_t word = 0; length + sizeof word <= text.size(); length += sizeof word) {
        std::memcpy(&word, text.data() + length, sizeof word);
        // Taking too much from a byte sets its top bit.
        const std::uint64_t controls = word - (ones * ' ');
        const std::uint64_t quotes = (word ^ (ones * '"')) - ones;
        const std::uint64_t backslashes = (word ^ (ones * '\\')) - ones;
        if (((word | controls | quotes | backslashes) & top_bits) != 0) break;
    }
    const auto is_plain = [](unsigned char byte) { return byte >= ' ' && byte < 0x80 && byte != '"' && byte != '\\'; };
    while (length < text.size() && is_plain(text[length])) ++length;
    return length;
}

}  // namespace sanki::abi
