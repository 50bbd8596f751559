#include "suite/support/rule_book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

#include "suite/support/file.hpp"
#include "suite/support/location.hpp"
#include "suite/support/rule_id.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

struct Definition {
    std::string_view id;
    std::string_view rest;
    bool is_bold;  ///< A plain id starts a table row, which may just be an example of a rule defined elsewhere.
};

std::optional<Definition> definition_in(std::string_view line) {
    const bool is_row = line.starts_with("| ");
    if (is_row || line.starts_with("- ")) line.remove_prefix(2);
    const bool is_bold = line.starts_with("**");
    if (is_bold) line.remove_prefix(2);
    const std::string_view id = line.substr(0, line.find_first_of(" *"));
    if (!(is_bold || is_row) || !is_rule_id(id)) return std::nullopt;
    return Definition{id, line.substr(id.size()), is_bold};
}

/// The lines that carry on a paragraph, and the list that a colon announces.
std::string continued(std::string paragraph, std::string_view following) {
    while (!following.empty()) {
        const std::string_view line = take_line(following);
        if (line.empty() && paragraph.ends_with(':')) continue;
        if (line.empty() || line.starts_with('|') || line.starts_with("```") || definition_in(line)) break;
        paragraph.append(" ").append(trimmed(line));
    }
    return paragraph;
}

std::string without_markup(std::string text) {
    for (auto at = text.find("**"); at != std::string::npos; at = text.find("**", at)) text.erase(at, 2);
    text.erase(0, text.find_first_not_of(" |"));
    text.erase(text.find_last_not_of(" |") + 1);
    return text;
}

}  // namespace

Result<RuleBook> RuleBook::read(const std::filesystem::path& folder) {
    std::error_code error;
    std::set<std::filesystem::path> pages;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        if (entry.path().extension() == ".md") pages.insert(entry.path());
    }
    if (error) return tl::unexpected(fmt::format("cannot read {}: {}", folder.string(), error.message()));
    RuleBook book;
    for (const auto& page : pages) {
        const auto text = read_file(page);
        if (!text) return tl::unexpected(text.error());
        book.add_page(page.filename().string(), *text);
    }
    return book;
}

Result<RuleBook> RuleBook::read_bundled() { return find_data("rules").and_then(read); }

const Rule* RuleBook::find(std::string_view id) const {
    const auto place = places_.find(id);
    return place == places_.end() ? nullptr : &rules_[place->second];
}

void RuleBook::add_page(const std::string& page, std::string_view text) {
    while (!text.empty()) {
        const auto definition = definition_in(take_line(text));
        if (!definition) continue;
        const auto [place, is_new] = places_.emplace(definition->id, rules_.size());
        if (is_new) rules_.emplace_back();
        if (!is_new && !definition->is_bold) continue;
        rules_[place->second] = {place->first, page, without_markup(continued(std::string(definition->rest), text))};
    }
}

}  // namespace sanki
