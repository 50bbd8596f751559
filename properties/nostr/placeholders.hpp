#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace sanki::nostr {

/// Fills in the texts of the catalogues, which are written before any id is known.
///
///     <session>       the value of that name
///     <^session>      the same in upper case
///     <note:session>  the same in a NIP-19 form, here with the prefix "note"
///     <t+10>          a time, counted from `origin`
///     <ab*3>          "ababab"
///
/// Anything else stands for itself.
struct Placeholders {
    std::map<std::string, std::string, std::less<>> values{};
    std::int64_t origin = 0;

    std::string fill(std::string_view text) const;
};

}  // namespace sanki::nostr
