#pragma once

#include <string>

#include "suite/faults/detection.hpp"
#include "suite/run/results.hpp"
#include "suite/support/output.hpp"
#include "suite/support/rule_book.hpp"

namespace sanki {

// Whatever came from the implementation or from a user's file stays text in all of them.

/// For a terminal. Its length is bounded, however many cases fail.
std::string text_report(const RunResults& results, const RuleBook& rules, bool colour);
/// One group of failures as that report shows it.
std::string text_of(const FailureGroup& group, const RunResults& results, const RuleBook& rules);

std::string junit_report(const RunResults& results, const RuleBook& rules);
std::string json_report(const RunResults& results, const RuleBook& rules);
extern const FileKind json_report_file;
/// One page, with no script and nothing to fetch.
std::string html_report(const RunResults& results, const RuleBook& rules);

std::string detection_report(const Detection& detection);

/// One line, for a terminal to overwrite.
std::string progress_line(const Progress& progress);

}  // namespace sanki
