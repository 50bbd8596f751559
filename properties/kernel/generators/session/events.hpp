#pragma once

#include <cstdint>

namespace sanki {

/// What a rival Ply says.
enum class RivalContent : std::uint8_t {
    OtherMove,
    Twin,  ///< The bytes and the flag of an earlier Ply of the slot.
    Reflagged,
    Respelled,
    Junk,
    NearMiss,
    Misspelled,
    Scripted,
    Last = Scripted,
};

/// Why a stray Ply is not for the open slot.
enum class Straying : std::uint8_t {
    NextSlot,  ///< A premove of the opponent's.
    LaterSlot,
    PastSlot,
    OtherSession,
    Stranger,
    Timestamper,
    OpponentSigns,  ///< The move and the step of the open slot.
    StepTooHigh,
    Last = StepTooHigh,
};

enum class Concluder : std::uint8_t { OnMove, Waiting, Stranger, Timestamper, OtherSession, Last = OtherSession };

/// What a Conclusion claims. Most are the verdict of a neighbouring invocation, and so are sometimes right.
enum class Claiming : std::uint8_t {
    Truth,
    OpponentsTruth,
    SecondEarlier,
    SecondLater,
    FinalTruth,
    Resignation,
    WinOnTime,
    ScoresSwapped,
    OtherStatus,
    UnknownStatus,
    OddScores,
    Last = OddScores,
};

/// The dress of a Ply is its draw flag in the lowest bit, and its spelling in the rest.
constexpr std::uint8_t dress(bool draw, std::size_t spelling) {
    return static_cast<std::uint8_t>((spelling * 2) + (draw ? 1 : 0));
}

}  // namespace sanki
