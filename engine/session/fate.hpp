#pragma once

#include <optional>
#include <vector>

#include "engine/session/replay.hpp"

namespace sanki {

/// What became of a Ply at a cutoff.
enum class Fate : std::uint8_t {
    Selected,
    OtherSession,
    NotAPlayer,
    StepTooHigh,
    Pending,
    BeforeStart,
    AfterCutoff,
    SlotNotReached,
    GameOver,
    Twin,
    BeyondCap,
    Illegal,
    Outranked,
};

Reason reason_for(Fate fate);

struct PlyAccount {
    const Ply* ply = nullptr;
    Fate fate = Fate::SlotNotReached;
    std::optional<std::int64_t> half_move;  ///< Its slot, if a player signed it for this session.
    std::optional<Instant> timing;
    bool premove = false;            ///< It is in the anterior window of a slot that was reached (SEL-1).
    std::optional<Refusal> refusal;  ///< Set for `Fate::Illegal`.
};

/// One account for each of the session's Plies, in their order.
std::vector<PlyAccount> account_for_plies(const Replay& replay, Instant cutoff);

}  // namespace sanki
