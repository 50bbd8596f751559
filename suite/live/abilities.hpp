#pragma once

#include <optional>
#include <set>

#include "suite/live/scene.hpp"

namespace sanki::live {

/// What can be asked of a client, as far as the probes have shown.
struct Abilities {
    bool is_controlled = false;
    bool can_be_restarted = true;
    std::set<Start> starts{};
    bool plays_attested = false;

    /// How a scene's game is to start, or why the scene is skipped.
    Result<Start> start_for(const Scene& scene) const;
};

}  // namespace sanki::live
