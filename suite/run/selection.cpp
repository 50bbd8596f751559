#include "suite/run/selection.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "suite/support/text.hpp"

namespace sanki {
namespace {

constexpr std::string_view generated_prefix = "generated/";

std::optional<std::pair<std::uint64_t, std::uint64_t>> parse_number_pair(std::string_view text) {
    const auto slash = text.find('/');
    if (slash == std::string_view::npos) return std::nullopt;
    const auto left = parse_natural(text.substr(0, slash));
    const auto right = parse_natural(text.substr(slash + 1));
    if (!left || !right) return std::nullopt;
    return std::pair{*left, *right};
}

bool chooses(const std::vector<std::string>& globs, const std::string& text) {
    return globs.empty() || matches_any(globs, text);
}

std::vector<std::string> pairing_names(Registrations registrations) {
    std::vector<std::string> names;
    for (const Registration& registration : registrations) {
        for (const std::string& pairing : registration.system->pairings) {
            if (std::ranges::find(names, pairing) == names.end()) names.push_back(pairing);
        }
    }
    return names;
}

}  // namespace

Result<Shard> parse_shard(std::string_view text) {
    const auto numbers = parse_number_pair(text);
    if (numbers && numbers->first >= 1 && numbers->first <= numbers->second) {
        return Shard{numbers->first - 1, numbers->second};
    }
    return tl::unexpected("--shard takes I/N, with I from 1 to N, not " + printable(text));
}

std::string generated_id(CaseNumber number) {
    return fmt::format("{}{}/{}", generated_prefix, number.seed, number.index);
}

std::optional<CaseNumber> parse_generated_id(std::string_view id) {
    if (!id.starts_with(generated_prefix)) return std::nullopt;
    const auto numbers = parse_number_pair(id.substr(generated_prefix.size()));
    if (!numbers) return std::nullopt;
    return CaseNumber{numbers->first, numbers->second};
}

bool may_match_generated_id(std::string_view glob) {
    const auto wildcard = glob.find_first_of("*?[");
    const std::string_view literal = glob.substr(0, wildcard);
    return wildcard != std::string_view::npos &&
           (generated_prefix.starts_with(literal) || literal.starts_with(generated_prefix));
}

bool matches_any(const std::vector<std::string>& globs, const std::string& text) {
    return std::ranges::any_of(globs, [&](const std::string& glob) { return matches_glob(glob, text); });
}

bool Selection::is_everything() const {
    return ids.empty() && rules.empty() && levels.empty() && operations.empty() && pairings.empty() && shard.count == 1;
}

bool Selection::has_id(const std::string& id) const { return chooses(ids, id); }
bool Selection::has_level(Level level) const { return chooses(levels, std::string(name(level))); }
bool Selection::has_operation(const std::string& op) const { return chooses(operations, op); }
bool Selection::has_pairing(const std::string& pairing) const { return pairing.empty() || chooses(pairings, pairing); }

bool Selection::has_any_rule(const std::vector<std::string>& cited) const {
    return rules.empty() || std::ranges::any_of(cited, [&](const auto& rule) { return matches_any(rules, rule); });
}

bool Selection::names_laws(Registrations registrations) const {
    if (matches_any(ids, "law/" + agreement_law)) return true;
    for (const Registration& registration : registrations) {
        for (const Family& family : registration.system->families) {
            for (const Law& law : family.laws) {
                if (matches_any(ids, "law/" + law.id)) return true;
            }
        }
    }
    return false;
}

Scope Selection::scope(Registrations registrations) const {
    Scope scope;
    for (const std::string& op : operation_names(registrations)) {
        if (!has_operation(op)) scope.closed_operations.insert(op);
    }
    if (!has_operation("")) scope.closed_operations.insert("");
    for (const Level level : sanki::levels) {
        if (!has_level(level)) scope.closed_levels.insert(level);
    }
    for (const std::string& pairing : pairing_names(registrations)) {
        if (matches_any(pairings, pairing)) scope.pairings.insert(pairing);
    }
    const bool by_id = names_laws(registrations);
    if (by_id || !rules.empty()) {
        scope.wants_law = [*this, by_id](const std::string& law, const std::vector<std::string>& cited) {
            return (!by_id || has_id("law/" + law)) && has_any_rule(cited);
        };
    }
    return scope;
}

Result<void> check_globs(std::string_view flag, const std::vector<std::string>& globs,
                         const std::vector<std::string>& names) {
    constexpr std::size_t most_names_listed = 30;
    for (const std::string& glob : globs) {
        if (std::ranges::any_of(names, [&](const std::string& name) { return matches_glob(glob, name); })) continue;
        const std::string choices =
            names.size() > most_names_listed ? "" : fmt::format("; choose from {}", fmt::join(names, ", "));
        return tl::unexpected(fmt::format("{} {} matches nothing{}", flag, printable(shell_word(glob)), choices));
    }
    return {};
}

Result<void> check_selection(const Selection& selection, Registrations registrations) {
    std::vector<std::string> level_names;
    level_names.reserve(levels.size());
    for (const Level level : levels) level_names.emplace_back(name(level));
    return check_globs("--level", selection.levels, level_names)
        .and_then([&] { return check_globs("--op", selection.operations, operation_names(registrations)); })
        .and_then([&] { return check_globs("--pairing", selection.pairings, pairing_names(registrations)); });
}

std::vector<std::string> operation_names(Registrations registrations) {
    std::vector<std::string> names;
    for (const Registration& registration : registrations) {
        for (const Operation& op : registration.system->operations) names.push_back(op.name);
    }
    return names;
}

}  // namespace sanki
