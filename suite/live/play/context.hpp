#pragma once

#include <optional>
#include <vector>

#include "suite/live/world.hpp"

namespace sanki::live {

struct Tolerance {
    Span grace = Seconds{2};
    Span patience = Seconds{10};  ///< For what the client must do.
};

/// What the scenes of a run share, and what they have learnt of the client.
struct Context {
    World& world;
    relay::Server& server;
    Tolerance tolerance;
    bool is_controlled = false;

    /// Since when it has been subscribed, with no outage. Nothing while it is away.
    std::optional<Time> ready_since{};
    bool premoves = false;
    bool reads_games = false;       ///< It asks for the events of a game that it takes up.
    std::vector<Span> reactions{};  ///< How long its moves took.

    /// Long enough to see what the client would do, though it need do nothing. Until it has moved, that is not known.
    Span reaction_time() const;
};

}  // namespace sanki::live
