#pragma once

#include <optional>

#include "engine/quaternity/position.hpp"

namespace sanki::quaternity {

/// Whether an action that advances the turn is vetoed for leading to this position (QGUARD-1, QGUARD-2).
bool is_vetoed(const Position& after);

/// QGUARD-3
bool is_stuck(const Position& position);

/// `is_stuck`, remembering its last answer: the search is deep, and a run of offers or votes asks about one position.
class StuckTest {
  public:
    bool operator()(const Position& position);

  private:
    std::optional<Position> last_asked_;
    bool last_answer_ = false;
};

}  // namespace sanki::quaternity
