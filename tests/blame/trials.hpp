#pragma once

// What a run would see of each planted fault, worked out on cases that are read, drawn and retraced only once.

#include <cstdint>
#include <string>
#include <vector>

#include "suite/run/results.hpp"
#include "suite/run/spectrum.hpp"

namespace sanki::trials {

struct Sample {
    Case asked;
    Origin origin;
    std::string op;
    std::string tested;  ///< The main rule of a named vector.
};

/// The cases of one rule system, shuffled: its vectors, and its share of the generated cases of a run.
std::vector<Sample> samples_of(const Registration& registration, bool has_vectors, std::uint64_t seed,
                               std::uint64_t cases_drawn);

/// The same, with the long ones last.
class Corpus {
  public:
    Corpus(const Registration& registration, bool has_vectors, std::uint64_t seed, std::uint64_t cases_drawn);

    struct Findings {
        std::vector<Failure> failures;
        Spectrum passes;
    };

    /// A run on the first sixteenth of the cases, or the first quarter, or all: the least with `enough` failures.
    Findings run(const Fault& fault, std::size_t enough) const;

  private:
    /// What a run would make of a wrong answer. Nothing in it comes from the catalogue.
    Failure failure_of(const Sample& sample, const std::string& answer) const;

    struct Stage {
        std::size_t end;
        Spectrum all_passing;
    };

    const Registration* registration_;
    std::vector<Sample> samples_;
    std::vector<Stage> stages_;
};

}  // namespace sanki::trials
