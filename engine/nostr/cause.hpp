#pragma once

#include <cstdint>
#include <optional>

#include "engine/position/reason.hpp"

namespace sanki::nostr {

/// The states of a valid event (events.md, section 1).
enum class State : std::uint8_t { Conforming, NonConforming, Pending, Unverified };

/// Why a valid event is not conforming.
enum class Cause : std::uint8_t {
    // Rules that kinds share.
    NoNonce,
    BadDifficulty,
    TooLittleWork,
    BadGame,
    BadRules,
    BadDesignation,
    BadTimeControl,
    TimeOutOfRange,
    // Rule Systems.
    BadModule,
    BadRuleSystemForm,
    BadRuleSystemLinks,
    GameOfOtherRules,
    NotARuleSystem,
    // Direct Challenges.
    BadOpponent,
    BadVariantTerm,
    BadSeatTerm,
    BadAcceptUntil,
    BadMessage,
    BadChallengeLinks,
    RematchChangesTerms,
    RematchWithoutConclusion,
    // Open Challenges and Pairings.
    BadEntry,
    BadEntryTerm,
    BadPairingForm,
    BadPairingPlayers,
    BadPairingSeats,
    BadFoundUntil,
    PairingAgainstEntries,
    EntryLapsed,
    // Game Sessions.
    BadSessionLinks,
    BadSessionPlayers,
    BadSessionSeats,
    BadSessionForm,
    BadFounding,
    TermsDiffer,
    LineupDiffers,
    WrongPosition,
    FoundedLate,
    // Plies.
    BadPlyLink,
    PlyWithoutGame,
    PlyByStranger,
    BadPlyOpponent,
    BadStep,
    BadDrawTag,
    BadPlyContent,
    PlyBeforeStart,
    // Attestations.
    BadAttestsTag,
    AttestationWithContent,
    // Conclusions.
    BadConclusionLink,
    ConclusionWithoutGame,
    ConclusionByStranger,
    BadConclusionPlayers,
    BadConclusionSeats,
    BadResults,
    BadStatus,
    WrongClaim,
    ConclusionBeforeStart,
    // Pending, from here on.
    NotAccepted,
    NotAttested,
    PairingPending,
    SessionPending,
    // Pending too, but only a `Doubt` gives these.
    Refused,
    NotYet,
    InputIncomplete,
    // Unverified, from here on.
    EntriesAbsent,
    FoundingAbsent,
    FoundingUnverified,
    RulesNotHeld,
    SessionAbsent,
    SessionUnverified,
};

Reason reason_for(Cause cause);

/// An event's state with its cause. A conforming event has none.
using Standing = std::optional<Cause>;

inline constexpr Standing conforming = std::nullopt;

constexpr State state_of(Standing standing) {
    if (!standing) return State::Conforming;
    if (*standing >= Cause::EntriesAbsent) return State::Unverified;
    return *standing >= Cause::NotAccepted ? State::Pending : State::NonConforming;
}

/// The word of WOP-6, such as "non_conforming".
std::string_view name(State state);

}  // namespace sanki::nostr
