#pragma once

#include "suite/live/play/context.hpp"
#include "suite/run/run_state.hpp"

namespace sanki::live {

inline constexpr unsigned default_games_at_a_time = 48;

struct LiveOptions {
    Tolerance tolerance{};
    bool is_controlled = false;
    Span shrink_time = Seconds{30};  ///< For the whole run. A round that has begun is finished.
};

/// Tests a running client: the probes, then the scenes that `options` choose, in waves. Of `subject`, only the name and
/// the arguments are used. Throws if the test cannot be run.
RunResults run_live(World& world, const Subject& subject, const RunOptions& options, const LiveOptions& live,
                    Interruption& interruption);

}  // namespace sanki::live
