#pragma once

#include <array>

#include "properties/kernel/model/fault_entry.hpp"

namespace sanki::model {

/// The faults in the rules of docs/rules/session.md, and in the endings that depend on history.
inline constexpr auto session_faults = std::to_array<FaultEntry>({
    {"move-limit-at-101", "HIST-2", "the move limit falls one half-move late", Shows::AtLength},
    {"repetition-ignores-markers", "HIST-3", "positions that differ only in markers repeat each other",
     Shows::AtLength},
    {"repetition-skips-start", "HIST-3", "the starting position does not count as an occurrence", Shows::AtLength},
    {"repetition-needs-hand-order", "HIST-3", "hands whose pieces were taken in another order do not repeat each other",
     Shows::AtLength},
    {"repetition-needs-last-move", "HIST-3", "a position repeats only if the same move led to it", Shows::AtLength},
    {"double-step-breaks-repetition", "HIST-3",
     "the position after a double step is no occurrence, even if it has no marker", Shows::AtLength},
    {"perpetual-check-loses", "HIST-3", "a side that repeats by checking on every move loses, as in shogi",
     Shows::AtLength},
    {"repetition-cut-at-irreversible", "HIST-4", "an irreversible move erases the earlier occurrences",
     Shows::AtLength},
    {"move-cap-at-599", "HIST-5", "the move cap falls one half-move early", Shows::AtLength},
    {"move-limit-tested-first", "HIST-6", "the move limit beats another ending on the same Ply", Shows::AtLength},

    {"second-to-move-accepted", "MODEL-2", "a session may start with second to move"},
    {"equal-seats-accepted", "MODEL-2", "one key may hold both seats"},
    {"ids-compared-signed", "MODEL-4", "ids are ordered as signed bytes"},

    {"conclusions-self-timed", "TIME-1", "an attested Conclusion is timed by its own created_at"},
    {"latest-attestation-wins", "TIME-2", "the latest of an event's attestations gives its timing"},
    {"player-attestation-counts", "TIME-3", "a player's attestation counts as the timestamper's does"},
    {"self-timed-reads-attestations", "TIME-4", "an attestation gives the timing in a self-timed session"},
    {"instants-32-bit", "TIME-4", "an event's own created_at is cut to 32 bits"},
    {"pending-falls-back", "TIME-5", "an event with no attestation is timed by its own created_at"},
    {"start-exclusive", "TIME-7", "a Ply timed exactly at the start takes no part"},
    {"attested-cutoff-exclusive", "TIME-7", "a Ply attested exactly at the cutoff takes no part"},
    {"early-attestation-skipped", "TIME-7", "attestations before the start are dropped before the minimum is taken"},
    {"premove-pulls-anchor-back", "TIME-8", "the anchor becomes the last Ply's timing, even if that is earlier"},
    {"long-think-free", "TIME-9", "a Ply's elapsed time that overflows 31 bits is charged as 0"},

    {"other-session-ply-counts", "SLOT-3", "a player's Ply for another session is a candidate"},
    {"stranger-plays-second", "SLOT-3", "any signer but first is taken for second"},
    {"stranger-plays-first", "SLOT-3", "any signer but second is taken for first"},
    {"stranger-step-names-half-move", "SLOT-3",
     "a stranger's Ply takes part in the half-move that has the number of its step"},
    {"other-session-fills-empty-slot", "SLOT-3", "a player's Ply for another session counts if the slot has no other"},
    {"distant-premove-ignored", "SLOT-4", "a premove timed before its signer's previous Ply is dropped"},
    {"conflicting-plies-lose", "SLOT-5", "two different legal live moves in one slot lose the game"},

    {"boundary-is-anterior", "SEL-1", "a candidate timed exactly at the boundary is a premove"},
    {"premove-tie-smallest-id", "SEL-2", "a tie between premoves goes to the smallest id"},
    {"live-tie-input-order", "SEL-2", "a tie between live moves goes to the one listed first"},
    {"twins-fill-cap", "SEL-3", "each copy of a move takes a place under the cap", Shows::AtLength},
    {"earliest-twin-kept", "SEL-3", "the earliest of twin premoves is kept, so X, Y, X plays Y"},
    {"twins-ignore-draw-flag", "SEL-3", "Plies that differ only in the draw flag are twins", Shows::AtLength},
    {"respelled-moves-are-twins", "SEL-3", "two spellings of one move are twins", Shows::AtLength},
    {"live-window-uncapped", "SEL-4", "every live move of a flood is tested, however many there are", Shows::AtLength},
    {"premove-cap-one-short", "SEL-4", "the anterior window keeps one candidate too few", Shows::AtLength},
    {"cap-shared-by-windows", "SEL-4", "premoves use up the places of the live moves", Shows::AtLength},
    {"selection-allows-uchifuzume", "SEL-5", "a mating Fu drop is selected, and the replay then refuses it"},
    {"late-ply-passed-over", "SEL-5", "a Ply that would flag its mover is not legal"},
    {"live-move-beats-premove", "SEL-6", "the informed window is scanned before the anterior one"},
    {"illegal-ply-loses", "SEL-7", "an illegal live move loses the game, as illegalmove"},

    {"bank-increment-spendable", "CLOCK-4", "a bank period's increment can be spent on the Ply that earns it"},
    {"rollover-crosses-one-period", "CLOCK-5", "a Ply that would cross two periods flags"},
    {"rollover-keeps-count", "CLOCK-5", "the count of Plies is carried over when a bank runs out"},
    {"quota-rolls-over", "CLOCK-6", "overspending a quota period goes on into the next period"},
    {"quota-keeps-unused-time", "CLOCK-8", "time left when a quota is met is added to the next period"},
    {"exact-bank-overruns", "CLOCK-9", "a bank spent to exactly 0 has run out"},
    {"premove-earns-no-increment", "CLOCK-9", "a charge of 0 earns no increment in a bank period"},
    {"premove-flags-empty-clock", "CLOCK-9", "a clock that shows 0 flags on a charge of 0"},

    {"clock-runs-to-cutoff", "CHAIN-2", "the clock of the player on move is shown run on to the cutoff"},
    {"mate-beats-timeout", "CHAIN-3", "a mate played too late still wins"},
    {"late-ply-rescues-second", "CHAIN-3", "second never flags on a Ply that is played"},
    {"terminal-instant-is-anchor", "CHAIN-5", "a game ended by a premove ends at the anchor, not at that Ply's timing"},
    {"initial-position-classified", "CHAIN-7", "a session that starts on a finished board is over at once"},
    {"inconsistent-is-unfilled", "CHAIN-9", "an inconsistent replay is cut short and ruled on as ongoing",
     Shows::OutsidePlay},

    {"before-start-resigns", "VERDICT-1", "an invocation before the start is a resignation"},
    {"no-verdict-at-start", "VERDICT-1", "an invocation exactly at the start has no verdict"},
    {"offer-beats-ending", "VERDICT-2", "a draw offer on the Ply that ends the game can still be accepted"},
    {"own-offer-accepted", "VERDICT-3", "a player can accept their own draw offer"},
    {"timeout-beats-agreement", "VERDICT-3", "a player whose clock has run out cannot accept a draw"},
    {"abandonment-from-last-timing", "VERDICT-4", "abandonment is timed from the last Ply, even if it is a premove"},
    {"abandonment-at-deadline", "VERDICT-4", "a player has abandoned at the last second of their time"},
    {"long-absence-forgiven", "VERDICT-4", "an absence that overflows 31 bits is charged as 0"},
    {"lone-royal-cannot-win-on-time", "VERDICT-4", "abandonment against a lone royal is a draw, as in FIDE chess"},
    {"player-on-move-resigns", "VERDICT-5", "a resignation is lost by the player on move, whoever invokes"},
    {"unselected-offer-stands", "VERDICT-6", "a draw flag on a Ply that lost its slot is an offer"},
    {"later-reply-declines-offer", "VERDICT-7", "a reply timed after the cutoff declines a draw offer"},

    {"other-session-conclusion-ruled", "CONCL-2", "a Conclusion for another session is ruled on in this one"},
    {"claim-scores-ignored", "CONCL-3", "a claim with the right status is right whatever its scores"},
    {"stranger-conclusion-pending", "CONCL-4", "a stranger's Conclusion gets the same answer as a pending one"},
    {"latest-conclusion-wins", "CONCL-5", "the latest conforming Conclusion is canonical"},
    {"conclusion-tie-to-first", "CONCL-5", "a tie between Conclusions goes to first's, whatever the ids"},
    {"conclusions-ranked-by-created-at", "CONCL-5", "attested Conclusions are ranked by their own created_at"},
    {"wrong-claim-blocks", "CONCL-6", "a wrong Conclusion keeps every later one from being canonical"},
});

}  // namespace sanki::model
