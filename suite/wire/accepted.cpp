#include "suite/wire/accepted.hpp"

#include <fmt/core.h>

#include "suite/support/text.hpp"

namespace sanki::wire {

Result<std::set<EventId>> read_accepted(std::istream& input, const std::string& name) {
    constexpr std::string_view between_ids = " \t\r,[]\"";
    std::set<EventId> ids;
    std::string text;
    for (std::size_t line = 1; std::getline(input, text); ++line) {
        std::string_view rest = std::string_view(text).substr(0, text.find('#'));
        if (rest.starts_with("\xEF\xBB\xBF")) rest.remove_prefix(3);
        for (std::size_t start = 0; (start = rest.find_first_not_of(between_ids)) != std::string_view::npos;) {
            const std::string_view word = rest.substr(start, rest.find_first_of(between_ids, start) - start);
            const auto id = EventId::parse(word);
            if (!id) {
                return tl::unexpected(
                    fmt::format("{}:{}: expected an event id, 64 lower-case hex digits in UTF-8, not {}",
                                printable(name), line, printable(word, 80)));
            }
            ids.insert(*id);
            rest.remove_prefix(start + word.size());
        }
    }
    if (input.bad()) return tl::unexpected(fmt::format("cannot read {} to its end", printable(name)));
    return ids;
}

}  // namespace sanki::wire
