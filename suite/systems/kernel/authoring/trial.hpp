#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/position/position.hpp"
#include "suite/systems/registration.hpp"

namespace sanki::authoring {

/// A self-timed session that puts contents to the test in its last slot.
class Trial {
  public:
    /// The contents are tried in the position: either one that is legal, or up to K that are not.
    static std::optional<Trial> of_contents(const Position& position, std::vector<std::string> contents);
    /// The last Ply reaches the position, so that the replay must classify it.
    static std::optional<Trial> of_status(const Position& position);

    /// The vector with a `natural_state` for its request.
    NamedVector as_state(NamedVector vector) const;
    /// The same through `verdict_at`, `check` and `select_conclusion`. The Plies under test offer a draw, so the
    /// verdict tells whether one of them joined the chain.
    std::vector<NamedVector> as_verdicts(const NamedVector& heading) const;

  private:
    Position start_;
    std::vector<std::string> approach_;
    std::vector<std::string> tested_;
    std::optional<Position> reached_;  ///< Absent if every content is passed over.
    Position tested_in_;
};

}  // namespace sanki::authoring
