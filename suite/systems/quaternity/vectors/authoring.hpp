#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "suite/systems/registration.hpp"

namespace sanki::quaternity {

inline constexpr std::string_view topic = "quaternity";

/// A named vector, in the notation of properties/quaternity/notation.hpp.
struct WrittenMatch {
    std::string_view name;
    std::string_view rules;
    std::string_view note;
    std::string_view start;  ///< Empty for the opening.
    /// Each is expected to be applied, or else has `!` in front for rejected or `?` for unresolved.
    /// `freeze:red` makes three vectors, one for each kind of freeze.
    std::string_view actions;
    /// What is expected at the end, beyond the results:
    /// - `turn=red`, `red=frozen` and `black>red`, as for a start;
    /// - `outcome=win`, `winner=white`, `history=2`, `offer=none`, or `offer=white,red` for a proposer and acceptances;
    /// - `-wKa1` and `+wKa2` for all the differences from the starting board, or `unmoved` if there are none;
    /// - or `invalid` alone, for `invalid_position`.
    std::string_view end;
};

inline constexpr std::string_view four_kings = "wKa1 rKa12 bKl12 gKl1";

std::span<const WrittenMatch> reference_matches();
std::span<const WrittenMatch> movement_matches();
std::span<const WrittenMatch> settlement_matches();
std::span<const WrittenMatch> guard_matches();
std::span<const WrittenMatch> administration_matches();
std::span<const WrittenMatch> start_matches();

/// All of the above, the long matches and the malformed requests.
std::vector<NamedVector> named_matches();

}  // namespace sanki::quaternity
