#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "properties/driver/scope.hpp"
#include "suite/support/result.hpp"
#include "suite/systems/registration.hpp"

namespace sanki {

/// One of `count` parts of a run, which take its cases in turn.
struct Shard {
    std::uint64_t index = 0;
    std::uint64_t count = 1;

    bool has(std::uint64_t ordinal) const { return ordinal % count == index; }
};

/// "I/N", with I from 1 to N.
Result<Shard> parse_shard(std::string_view text);

/// The place of a generated case, which its id spells out.
struct CaseNumber {
    std::uint64_t seed = 0;
    std::uint64_t index = 0;
};

std::string generated_id(CaseNumber number);
std::optional<CaseNumber> parse_generated_id(std::string_view id);
/// False if the glob plainly matches no such id.
bool may_match_generated_id(std::string_view glob);

/// The cases that a user chose. Each list holds globs, one of which must match; an empty list chooses everything.
struct Selection {
    std::vector<std::string> ids{};
    std::vector<std::string> rules{};
    std::vector<std::string> levels{};
    std::vector<std::string> operations{};
    std::vector<std::string> pairings{};
    Shard shard{};

    bool is_everything() const;
    bool has_id(const std::string& id) const;
    bool has_level(Level level) const;
    bool has_operation(const std::string& op) const;
    /// What concerns no pairing is always chosen.
    bool has_pairing(const std::string& pairing) const;
    /// A choice of pairings leaves out the rule systems that have none.
    bool has_system(const RuleSystem& system) const { return pairings.empty() || !system.pairings.empty(); }
    bool has_any_rule(const std::vector<std::string>& cited) const;

    /// Whether `ids` picks laws, as "law/ID", in place of generated cases by their own ids.
    bool names_laws(Registrations registrations) const;
    /// What may be generated, if the implementation supports everything.
    Scope scope(Registrations registrations) const;
};

bool matches_any(const std::vector<std::string>& globs, const std::string& text);

/// Refuses a glob that matches none of the names, since a misspelt filter would silently test something else.
Result<void> check_globs(std::string_view flag, const std::vector<std::string>& globs,
                         const std::vector<std::string>& names);

/// The same for the levels, operations and pairings of a selection.
Result<void> check_selection(const Selection& selection, Registrations registrations);

std::vector<std::string> operation_names(Registrations registrations);

}  // namespace sanki
