#pragma once

#include <map>
#include <span>
#include <unordered_map>

#include "suite/run/results.hpp"

namespace sanki {

/// Lists each system's laws and coverage classes in its results, and counts the cases that meet them.
class LawCounts {
  public:
    LawCounts(std::vector<SystemResults>& systems, const Scope& scope, bool counts_coverage);

    /// A failed case counts against agreement and the laws that it breaks.
    void count(const DrawnCase& drawn, std::span<const Examination> examinations, Outcome outcome);
    void count_classes(const DrawnCase& drawn, const std::vector<std::string>& classes);
    void close();

  private:
    SystemResults& results_of(const RuleSystem* system);

    std::vector<SystemResults>& systems_;
    std::unordered_map<const Law*, std::size_t> places_;
    std::map<const Family*, std::map<std::string, std::size_t>> classes_;
};

}  // namespace sanki
