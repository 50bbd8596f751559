#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "suite/run/results.hpp"

namespace sanki {

/// The smaller of the two stays, and stands for both.
void fold_into(Failure& kept, Failure other);

/// The failures of a run, in bounded memory: those that rest on the same grounds are kept as a few small ones.
class FailureStore {
  public:
    /// Of a failure's wrong parts, it keeps the one that says most, which is that with the fewest grounds.
    void add(Failure failure);
    std::vector<Failure> take() { return std::move(kept_); }

  private:
    using Kind = std::tuple<Outcome, Origin, Realism, std::size_t>;

    std::vector<Failure> kept_;
    std::map<Kind, std::vector<std::size_t>> places_;
    std::size_t bytes_ = 0;
};

}  // namespace sanki
