#pragma once

#include <string>

#include "engine/session/session.hpp"
#include "properties/kernel/generators/position/setup.hpp"

namespace sanki {
namespace choice {

/// A position's case is also put as sessions, so that a client without the operations on positions meets it.
struct AsSessions {
    static constexpr GameChoice kind = GameChoice::AsSessions;
    Flag leads_in{};  ///< Even with `first` to move the position is played into, so that its status is tested.
    Bytes<6> seed{};
};

}  // namespace choice

/// A session that reaches the position, and one more for each content, as its next Ply. `way_in` is the position, or
/// the one before it with the move between. Empty if no session can reach it.
std::vector<Session> as_sessions(Setup way_in, const std::vector<std::string>& contents,
                                 const choice::AsSessions& chosen);

}  // namespace sanki
