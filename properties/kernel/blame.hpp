#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/abi/request.hpp"
#include "engine/position/move.hpp"
#include "engine/position/status.hpp"
#include "properties/harness/json.hpp"

namespace sanki {

using Rules = std::vector<std::string>;

/// `RuleSystem::blame` for the thirteen operations. It works from where the responses differ. It is at its best on
/// a shrunk request, in which every piece and every event matters.
Rules blame_request(std::string_view text, std::string_view expected, std::string_view actual);

/// The right response and the wrong one. The wrong one may have any shape, and reading it may throw.
struct Disagreement {
    const Json& expected;
    const Json& actual;
};

// In position_blame.cpp.
Rules blame(const abi::LegalMoves& request, Disagreement responses);
Rules blame(const abi::Apply& request, Disagreement responses);
Rules blame(const abi::Classify& request, Disagreement responses);
/// Why the content is legal, or why it is not.
Rules rules_of_content(const Position& position, std::string_view content);
Rules rules_of_status(const Position& position, std::string_view wrong_status);
/// For a wrong FEEN after a legal move.
Rules rules_of_effect(const Position& before, Move move, std::string_view wrong_feen);

// In session_blame.cpp.
Rules blame(const abi::StateAt& request, Disagreement responses);
Rules blame(const abi::VerdictAt& request, Disagreement responses);
Rules blame(const abi::Check& request, Disagreement responses);
Rules blame(const abi::SelectConclusion& request, Disagreement responses);

// In blame.cpp.
Rules rules_of_charge(const TimeControl& control, const Clock& clock, Seconds spent);

inline Rules operator+(Rules first, const Rules& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace sanki
