#pragma once

#include <cstdint>
#include <optional>

#include "engine/position/reason.hpp"
#include "engine/quaternity/words.hpp"

namespace sanki::quaternity {

/// Why an action is not applied.
enum class Refusal : std::uint8_t {
    MatchOver,
    NoOwnPiece,
    GoesNowhere,
    OutOfReach,
    OwnPieceThere,
    KingThere,
    NotAPawnMove,
    PawnBlocked,
    NothingToTake,
    PromotionUnnamed,
    PromotionNeedless,
    PromotionForbidden,
    LeavesCheck,
    Unsafe,
    PassWithMove,
    PassInCheck,
    OfferPending,
    NoOffer,
    NotAVoter,
    AlreadyAccepted,
    NotActive,
    NothingToUndo,
    Vetoed,
    Stuck,
};

Reason reason_for(Refusal refusal);

/// QORDER-1
enum class Result : std::uint8_t { Applied, Rejected, Unresolved };

constexpr Words<3> words(Result /*tag*/) { return {"applied", "rejected", "unresolved"}; }

constexpr Result result_of(std::optional<Refusal> refusal) {
    if (!refusal) return Result::Applied;
    return refusal == Refusal::Vetoed || refusal == Refusal::Stuck ? Result::Unresolved : Result::Rejected;
}

}  // namespace sanki::quaternity
