#pragma once

#include <optional>
#include <string>

#include "suite/live/judging/referee.hpp"
#include "suite/systems/explanation.hpp"

namespace sanki::live {

/// How one run of a scene went.
struct SceneResult {
    std::optional<Finding> finding{};  ///< The gravest, and of those the first.
    std::string skipped_because{};     ///< If it has no finding and showed nothing.
    bool suite_was_late = false;
    /// Of an outcome that an earlier Conclusion overtook: whether the client went on showing it (OPEN-1).
    std::optional<bool> kept_first_outcome{};
    Explanation explanation{};
    std::string client_log{};

    bool passed() const { return !finding && skipped_because.empty(); }
};

/// The board, and the messages up to `until`.
Explanation explain(const GameLog& log, Time began, Time until);

}  // namespace sanki::live
