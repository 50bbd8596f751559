#pragma once

#include <span>

#include "engine/session/session.hpp"
#include "suite/systems/explanation.hpp"

namespace sanki {

/// The session at a cutoff: what became of each Ply, the natural state, and the verdict for either invoker.
Explanation session_explanation(const Session& session, Instant cutoff);

/// The same, and what became of each Conclusion. The cutoff is the canonical Conclusion's; failing that, the latest
/// Conclusion's that has a verdict; failing that, the last Ply's.
Explanation session_explanation(const Session& session, std::span<const Conclusion> conclusions);

}  // namespace sanki
