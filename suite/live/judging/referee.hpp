#pragma once

#include <optional>
#include <string>
#include <vector>

#include "properties/harness/level.hpp"
#include "suite/live/judging/game_log.hpp"

namespace sanki::live {

/// A rule that the client broke.
struct Finding {
    Time at;
    std::vector<std::string> rules;  ///< A LIVE rule, and then any that it rests on.
    std::string text;
    /// The cause may be something that the client missed, or took in late. The scene's own rule then says what.
    bool may_be_a_symptom = true;
    /// Lateness cannot explain it, so there is no need to repeat the scene.
    bool is_certain = false;
    Level level = Level::Required;
};

/// All that is wrong in what the client published. Unless it `premoves`, a Ply is never taken for a premove that
/// crossed the opponent's move.
std::vector<Finding> judge_attempts(const GameLog& log, bool premoves);

/// All that is wrong in what it showed, up to `end`.
std::vector<Finding> judge_displays(const GameLog& log, Time end);

}  // namespace sanki::live
