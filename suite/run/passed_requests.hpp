#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "suite/run/results.hpp"
#include "suite/run/spectrum.hpp"

namespace sanki {

/// Counts the right parts of wrong answers as passes. A bug that spoils every move list with a Knight in hand leaves no
/// other evidence that the Knight's other drops are right.
void add_right_parts(Spectrum& spectrum, std::span<const Failure> failures);

/// A bounded sample of the requests that an implementation answered rightly. Nothing is worked out from them unless a
/// case fails.
class PassedRequests {
  public:
    /// `tested` is the main rule of a case that names one.
    void add(Origin origin, const RuleSystem& system, const std::string& op, std::string request,
             std::string tested = {});

    /// Retraces those of the rule systems in which something failed.
    Spectrum spectrum_for(std::span<const Failure> failures) const;
    /// Whether the fault gets one of the system's requests wrong, so that the implementation cannot have it.
    bool refute(const RuleSystem& system, const Fault& fault) const;

  private:
    struct Passed {
        std::string request;
        std::string tested;
    };

    struct Sample {
        const RuleSystem* system = nullptr;
        std::vector<Passed> kept{};
        std::size_t bytes = 0;
        std::size_t seen = 0;
    };

    std::map<std::pair<std::string, Origin>, Sample> samples_;
};

}  // namespace sanki
