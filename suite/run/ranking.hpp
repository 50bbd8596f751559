#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "suite/run/results.hpp"
#include "suite/run/spectrum.hpp"

namespace sanki {

/// A rule, and the failures that it would account for.
struct Suspect {
    std::string rule;
    double score = 0;
    double precision = 0;  ///< The share of failures among the cases that have its marks.
    std::vector<std::size_t> failures{};
    std::string_view circumstance{};  ///< One that nearly all of them share, if any.
};

/// Scores rules by how many failures rest on them and how few passing cases do. docs/blame.md has the method.
/// Failures are named by their places in the list that it was given.
class Ranking {
  public:
    /// Whether the rule that a vector is a test of counts beside the grounds of its answer.
    enum class Citations : bool { Ignored, Counted };

    Ranking(std::span<const Failure> failures, const Spectrum& spectrum, Citations citations);

    /// The likeliest first.
    std::vector<Suspect> suspects_among(std::span<const std::size_t> places) const;
    bool rests_on(std::size_t place, std::string_view rule) const;

  private:
    struct CountedMark {
        Mark mark;
        double passes = 0;
    };

    struct Bearing {
        std::size_t mark = 0;
        double weight = 1;
    };

    /// The failures that have one mark.
    struct Bearers {
        std::size_t mark = 0;
        double cases = 0;
        std::vector<std::pair<std::size_t, double>> weights{};  ///< By place.
    };

    Suspect suspect_of(std::vector<Bearers>& marks) const;

    std::vector<CountedMark> marks_;
    std::vector<std::vector<Bearing>> bearings_;  ///< By place.
    std::vector<double> cases_;
};

}  // namespace sanki
