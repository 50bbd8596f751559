#pragma once

#include "properties/kernel/generators/position/setup.hpp"
#include "properties/kernel/generators/position/traits.hpp"

namespace sanki {
namespace choice {

/// Takes away every legal move of the start but one, which becomes its script. A search for a legal move that
/// forgets that kind of move, or takes it for a forbidden one, then finds a mate or a stalemate.
struct OnlyMove {
    static constexpr GameChoice kind = GameChoice::OnlyMove;
    Among<Trait> spared{};  ///< A drop is one that looks barred, if there is such.
    Bytes<6> seed{};
};

}  // namespace choice

/// Changes nothing if it cannot be done.
void leave_only_one_move(Setup& setup, const choice::OnlyMove& chosen);

}  // namespace sanki
