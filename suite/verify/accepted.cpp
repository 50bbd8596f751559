#include "suite/verify/accepted.hpp"

#include <fmt/format.h>

#include "suite/support/text.hpp"
#include "suite/verify/nip19.hpp"

namespace sanki::nostr {

Result<std::set<EventId>> read_accepted(std::istream& input, const std::string& name) {
    constexpr std::string_view between_ids = " \t\r\n,[]\"#";
    std::set<EventId> ids;
    std::string word;
    bool in_comment = false;
    // Word by word, because a line may be the whole file.
    for (std::size_t line = 1; input;) {
        char byte = '\n';
        input.get(byte);
        const bool ends_word = between_ids.find(byte) != std::string_view::npos;
        if (!ends_word && !in_comment) word += byte;
        if (word == "\xEF\xBB\xBF") word.clear();
        if (!word.empty() && (ends_word || word.size() > max_nip19_bytes)) {
            const auto id = parse_typed_id(word);
            if (!id) return tl::unexpected(fmt::format("{}:{}: {}", printable(name), line, id.error()));
            ids.insert(*id);
            word.clear();
        }
        in_comment = byte == '#' || (in_comment && byte != '\n' && byte != '\r');
        if (byte == '\n') ++line;
    }
    if (input.bad()) return tl::unexpected(fmt::format("cannot read {} to its end", printable(name)));
    return ids;
}

}  // namespace sanki::nostr
