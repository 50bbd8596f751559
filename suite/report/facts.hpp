#pragma once

#include <string>
#include <vector>

#include "suite/run/results.hpp"
#include "suite/support/rule_book.hpp"

namespace sanki {

// What the reports have in common. Every string is printable, but still needs escaping for a markup language.

struct Fact {
    std::string label;
    std::string text;
    bool is_verbatim = false;  ///< It must not be wrapped.
};

/// The rule's text, and the planted fault that the failures are like.
std::vector<Fact> facts_of(const FailureGroup& group, const RuleBook& rules, std::size_t bytes_shown);
/// The case, its laws and rules, the responses and their difference, and the commands that repeat it.
std::vector<Fact> facts_of(const Failure& failure, const RunResults& results, std::size_t bytes_shown);
Explanation explanation_of(const Failure& failure);

std::string heading_of(const FailureGroup& group);
std::string rerun_command(const Failure& failure, const RunResults& results);
/// The command that draws the same cases again.
std::string repeat_command(const RunResults& results);

/// "3,000 passed, 2 failed".
std::string summary_of(const Tally& tally);
/// Skips, known failures and advice, a sentence or two each.
std::vector<std::string> remarks_on(const RunResults& results);
/// "passed", "failed" or "interrupted".
std::string_view status_of(const RunResults& results);
std::string conclusion_of(const RunResults& results);

}  // namespace sanki
