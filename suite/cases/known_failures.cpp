#include "suite/cases/known_failures.hpp"

#include <fmt/format.h>

#include "suite/support/file.hpp"
#include "suite/support/rule_id.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

std::string_view entry_of(std::string_view line) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
    if (line.starts_with('#')) return {};
    return trimmed(line.substr(0, std::min(line.find(" #"), line.find("\t#"))));
}

bool is_rule_entry(std::string_view entry) {
    if (entry.ends_with(generated_only)) entry.remove_suffix(generated_only.size());
    return is_rule_id(entry);
}

}  // namespace

std::vector<std::string> KnownFailures::entries_for(const std::string& id) const {
    std::vector<std::string> entries;
    if (ids.contains(id)) entries.push_back(id);
    const std::string prefix = id + fingerprint_mark;
    for (auto entry = ids.lower_bound(prefix); entry != ids.end() && entry->starts_with(prefix); ++entry) {
        const std::string_view fingerprint = std::string_view(*entry).substr(prefix.size());
        const bool is_hex = fingerprint.find_first_not_of("0123456789abcdef") == std::string_view::npos;
        if (fingerprint == breakdown_fingerprint || (is_hex && fingerprint.size() == fingerprint_digits))
            entries.push_back(*entry);
    }
    return entries;
}

std::optional<std::string> KnownFailures::entry_for_rule(std::string_view rule, bool is_generated) const {
    if (rules.contains(rule)) return std::string(rule);
    const std::string narrow = std::string(rule).append(generated_only);
    return is_generated && rules.contains(narrow) ? std::optional(narrow) : std::nullopt;
}

Result<KnownFailures> parse_known_failures(std::string_view text, std::string_view name) {
    KnownFailures known;
    for (std::size_t line = 1; !text.empty(); ++line) {
        const std::string_view entry = entry_of(take_line(text));
        if (entry.find('\0') != std::string_view::npos)
            return tl::unexpected(fmt::format("{}:{}: has a NUL, as UTF-16 does; save it as UTF-8", name, line));
        if (printable(entry) != entry) {
            return tl::unexpected(fmt::format("{}:{}: expected one vector id or rule id in UTF-8, found {}", name, line,
                                              printable(entry, 60)));
        }
        if (!entry.empty()) (is_rule_entry(entry) ? known.rules : known.ids).emplace(entry);
    }
    return known;
}

Result<KnownFailures> read_known_failures(const std::filesystem::path& path) {
    return read_file(path, max_known_failures_bytes).and_then([&](const std::string& text) {
        return parse_known_failures(text, path.native());
    });
}

std::string rewrite_known_failures(std::string_view previous, KnownFailures entries) {
    std::string text = previous.empty() ? "# Known failures: one vector id or rule id a line.\n" : "";
    while (!previous.empty()) {
        const std::string_view line = take_line(previous);
        const std::string entry(entry_of(line));
        if (entry.empty() || entries.ids.erase(entry) + entries.rules.erase(entry) > 0) text.append(line) += '\n';
    }
    for (const std::string& rule : entries.rules) text.append(rule) += '\n';
    for (const std::string& id : entries.ids) text.append(id) += '\n';
    return text;
}

}  // namespace sanki
