#pragma once

#include <cstdint>

#include "properties/kernel/generators/game_choice.hpp"
#include "properties/kernel/generators/position/traits.hpp"
#include "properties/kernel/generators/session/envelope.hpp"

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

/// Why a Ply is no part of the session (SLOT-1).
enum class Outside : std::uint8_t { Stranger, OtherSession, Timestamper, StrangerElsewhere, Last = StrangerElsewhere };

enum class Concluder : std::uint8_t { OnMove, Waiting, Stranger, Timestamper, OtherSession, Last = OtherSession };

inline constexpr std::array either_player{Concluder::OnMove, Concluder::Waiting};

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

/// What the Plies of a flood say. Most differ in their last Ply, which decides whether the cap is reached.
enum class Filler : std::uint8_t {
    Junk,
    AllTwins,
    LastIsTwin,
    LastIsReflagged,
    OneMoveRespelled,
    LastTooLong,
    LastInOtherSession,
    LastUnattested,
    LastRepeatsFirst,
    LastEmpty,
    LongCommonPrefix,
    LastDiffersInCase,
    Last = LastDiffersInCase,
};

inline constexpr std::array flood_sizes{7, 8, 9, 6, 1, 2, 4, 17, 33};
inline constexpr std::array flood_spreads{0, 1, -1};
inline constexpr std::array slot_shifts{0, 1, -1, 2, -2, 3};

/// A Ply's draw flag and its spelling, in one field.
struct Dress {
    Byte stored{};

    constexpr Dress() = default;
    constexpr explicit Dress(Byte any) : stored(any) {}
    constexpr Dress(bool offers_draw, std::size_t spelling) : stored((spelling * 2) + (offers_draw ? 1 : 0)) {}
    constexpr bool offers_draw() const { return stored % 2 == 1; }
    constexpr std::size_t spelling() const { return stored / 2; }
};

namespace choice {

/// A legal move, which closes the slot. With `Trait::Any` and pick 0 it is the script's, if that is legal.
struct Move {
    static constexpr GameChoice kind = GameChoice::Move;
    Among<Trait> aim{};
    Byte pick{};
    Dress dress{};
    Envelope envelope{};
};

/// One more Ply in the open slot.
struct Rival {
    static constexpr GameChoice kind = GameChoice::Rival;
    Among<RivalContent> content{};
    Byte pick{};
    Dress dress{};
    Envelope envelope{};
};

/// Plies in the open slot that can never be selected.
struct Flood {
    static constexpr GameChoice kind = GameChoice::Flood;
    OneOf<flood_sizes> size{};
    Among<Filler> filler{};
    OneOf<flood_spreads> seconds_apart{};
    Envelope envelope{};
};

/// A Ply that is not for the open slot.
struct Stray {
    static constexpr GameChoice kind = GameChoice::Stray;
    Among<Straying> straying{};
    Byte pick{};
    Dress dress{};
    Envelope envelope{};
};

/// A Ply from outside, for the open slot or one near it, with a move that would be legal if it were let in.
struct Outsider {
    static constexpr GameChoice kind = GameChoice::Outsider;
    Among<Outside> outside{};
    OneOf<slot_shifts> half_moves_ahead{};
    Byte pick{};  ///< An odd one takes a move for the open slot, and an even one a move for the slot that it names.
    Envelope envelope{};
};

struct Invocation {
    static constexpr GameChoice kind = GameChoice::Invocation;
    Flag by_waiting_player{};
    Flag asks_state{};
    Byte unused{};
    Envelope cutoff{};
};

struct Conclusion {
    static constexpr GameChoice kind = GameChoice::Conclusion;
    Among<Concluder> signer{};
    Among<Claiming> claiming{};
    Byte likeness{};  ///< Of a foreign key or id to the right one.
    Envelope envelope{};
};

}  // namespace choice
}  // namespace sanki
