#pragma once

#include <cstdint>

#include "engine/position/reason.hpp"

namespace sanki {

/// Why a content is not a legal move.
enum class Refusal : std::uint8_t {
    TooLong,
    NotATriple,
    BadElement,
    NotAMove,
    NoOwnPiece,
    OwnPieceThere,
    OutOfReach,
    NoCastlingRight,
    CastlingBlocked,
    CastlingAttacked,
    PromotionUnnamed,
    TokinNamed,
    NeedlessActor,
    LeavesCheck,
    NotInHand,
    DropOnPiece,
    FuOnLastRank,
    Nifu,
    Uchifuzume,
    TooManyPieces,
};

Reason reason_for(Refusal refusal);

}  // namespace sanki
