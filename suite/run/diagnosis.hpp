#pragma once

#include <map>
#include <string>
#include <vector>

#include "suite/run/results.hpp"

namespace sanki {

/// A bounded sample of the requests that an implementation answered rightly.
class PassedRequests {
  public:
    void add(const std::string& op, std::string request);
    /// Whether the fault gets wrong one of those that name the operation, which the implementation then cannot have.
    bool refute(const RuleSystem& system, const Fault& fault, const std::string& op) const;

  private:
    std::map<std::string, std::vector<std::string>> by_operation_;
    std::size_t bytes_ = 0;
};

/// Groups failures, first under the planted faults that they behave like and then under the rules most cited.
std::vector<FailureGroup> diagnose(std::vector<Failure> failures, const PassedRequests& passed);

}  // namespace sanki
