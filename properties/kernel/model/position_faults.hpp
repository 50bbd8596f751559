#pragma once

#include <array>

#include "properties/kernel/model/fault_entry.hpp"

namespace sanki::model {

/// The faults in the rules of docs/rules/position.md that a single position can show.
inline constexpr auto position_faults = std::to_array<FaultEntry>({
    {"feen-space-trimmed", "FEEN-1", "white space after a position is ignored", Shows::InRefusals},
    {"feen-short-board", "FEEN-2", "a placement may have fewer than eight ranks", Shows::InRefusals},
    {"feen-digits-summed", "FEEN-3", "adjacent digits are separate runs, so 44 is an empty rank", Shows::InRefusals},
    {"hand-order-unchecked", "FEEN-7", "the items of a hand are accepted in any order", Shows::InRefusals},
    {"hand-written-by-letter", "FEEN-11", "a hand is written in the order of its letters, whatever the counts"},

    {"soldier-wraps-edge", "BOARD-1", "a Soldier steps sideways between file a and file h"},
    {"second-river-late", "BOARD-3", "second's Soldiers are past the river only from rank 3"},
    {"xiongqi-knight-hobbled", "PIECE-1", "a xiongqi Knight is blocked by a piece next to it, as in xiangqi"},
    {"second-tokin-backwards", "PIECE-10", "second's Tokin takes its diagonal steps towards rank 8"},
    {"double-step-jumps", "PIECE-14", "a double step may pass over a piece"},
    {"double-step-without-marker", "PIECE-14", "a foot soldier on its soldier rank double-steps without a +"},
    {"double-step-captures", "PIECE-14", "a Fu or a Soldier may capture with a double step"},
    {"back-rank-fu-double-steps", "PIECE-14", "a Fu that was dropped on its back rank may double-step from there"},

    {"princess-leap-no-check", "CHECK-1", "a Princess attacks along its diagonals only"},
    {"soldier-side-no-check", "CHECK-1", "a Soldier past the river does not attack the squares beside it"},
    {"en-passant-victim-shields", "CHECK-3", "check after en passant is judged with the victim still on the board"},
    {"skipped-square-lifts-victim", "CHECK-3",
     "check is judged without the en passant victim, whatever piece lands behind it"},
    {"general-checks-only-generals", "CHECK-4", "a General gives check from a distance to a General, never to a King"},

    {"content-limit-exclusive", "MOVE-1", "a content of exactly 256 bytes does not parse"},
    {"content-escapes-refused", "MOVE-1", "a content with a string escape does not parse"},
    {"content-trailing-text", "MOVE-1", "text after the closing bracket of a content is ignored"},
    {"content-actor-optional", "MOVE-1", "a content of two elements is a move with a null actor"},
    {"drop-source-any-text", "MOVE-2", "a drop may have any text that is no square in place of null"},
    {"actor-case-ignored", "MOVE-2", "an actor may be written with capitals"},
    {"castling-actor-unread", "MOVE-2", "the actor of a castling move may be any string, even one that is no name"},

    {"xiongqi-never-castles", "CASTLE-1", "a General cannot castle"},
    {"general-capture-is-castling", "CASTLE-1", "a General's capture from home onto file c or g is judged as castling"},
    {"royal-takes-rook-castles", "CASTLE-1", "the royal's move onto its own Rook is castling, as in Chess960"},
    {"castling-without-right", "CASTLE-2", "a Rook in its corner castles without a +"},
    {"castling-out-of-check", "CASTLE-4", "the square that the royal leaves may be attacked"},
    {"castling-b-file-guarded", "CASTLE-4", "an attack on the b-file square blocks castling on the queen's wing"},
    {"castling-actor-refused", "CASTLE-6", "a castling move that names an actor is illegal"},

    {"en-passant-same-letter", "EP-1", "only a foot soldier of the capturer's own variant can be taken en passant"},
    {"fu-captures-en-passant", "EP-2", "a Fu captures en passant as a Pawn does"},
    {"soldier-en-passant-before-river", "EP-2", "a Soldier captures en passant before it is past the river",
     Shows::OutsidePlay},
    {"soldier-en-passant-quiet", "EP-3", "a Soldier's en passant is a quiet step that leaves the victim standing"},
    {"status-soldier-en-passant-quiet", "EP-3", "the test for mate takes a Soldier's en passant for a quiet step"},

    {"promotion-along-last-rank", "PROMO-1", "a Soldier that steps sideways along the last rank must promote",
     Shows::OutsidePlay},
    {"fu-promotes-a-rank-early", "PROMO-1", "a Fu promotes on the rank before the last, as in a promotion zone"},
    {"promotion-names-shared", "PROMO-2", "a Soldier also promotes under the chess names rook and bishop"},
    {"promotion-by-initial", "PROMO-2", "a promotion may be named by its letter, as in UCI"},
    {"promotion-defaults-to-strongest", "PROMO-2", "a promotion with no actor gives a Queen or an Empress"},
    {"tokin-named", "PROMO-3", "a promoting Fu may name the actor tokin"},
    {"needless-actor-ignored", "PROMO-4", "a foot soldier that does not promote may name an actor"},

    {"en-passant-victim-vanishes", "CAPT-1", "a piece taken en passant goes to no hand"},
    {"tray-keeps-tokin", "CAPT-1", "a Tokin taken by chess or xiongqi stays a Tokin"},
    {"captured-rook-keeps-marker", "CAPT-1", "a captured Rook keeps its castling marker in the hand"},
    {"ogi-keeps-foreign-letter", "CAPT-4", "a chess or xiongqi R, B or N taken by ogi keeps its letter"},

    {"dropped-rook-castles", "DROP-2", "a Rook dropped in its corner gains the castling right"},
    {"second-drops-fu-on-last-rank", "DROP-3", "second may drop a Fu on rank 1"},
    {"knight-drop-restricted", "DROP-3", "a Knight may not be dropped on the last two ranks, as in shogi"},
    {"nifu-misses-marked-fu", "DROP-4", "a Fu that carries a prefix does not count for nifu"},
    {"nifu-counts-tokin", "DROP-4", "a Tokin on the file bars a Fu drop"},
    {"uchifuzume-only-in-replay", "DROP-5", "a mating Fu drop is listed and applied, though a session refuses it"},
    {"uchifuzume-only-against-ogi", "DROP-5", "a Fu drop may mate a chess or xiongqi royal"},
    {"uchifuzume-bars-every-drop", "DROP-5", "no piece may be dropped directly before the royal with mate"},
    {"fu-drop-ignores-check", "DROP-6", "a Fu may be dropped while the mover stays in check"},

    {"drop-leaves-markers", "MARK-1", "no marker is updated after a drop"},
    {"fu-gains-double-step", "MARK-3", "a Fu that steps from its back rank to its soldier rank gains a +"},
    {"en-passant-marker-ignores-pins", "MARK-4", "a double step is marked even if the capture would leave check"},
    {"en-passant-marker-lingers", "MARK-5", "the en passant marker outlasts the reply by one move"},
    {"castling-right-survives-royal", "MARK-6", "a Rook stays -R when its royal leaves home, and keeps the right"},
    {"rook-on-corner-file-ends-right", "MARK-6",
     "a castling right is lost when another Rook moves from the corner's file"},
    {"opponent-rooks-not-remarked", "MARK-7", "only the mover's castling markers are updated"},

    {"capture-promotions-unlisted", "SET-1", "a promotion with a capture is listed with its first choice only"},
    {"dead-position-lists-nothing", "SET-2", "a dead position has an empty move list"},
    {"nomove-ignores-drops", "SET-3", "drops are left out of the pseudo-legal set"},
    {"insufficient-before-stalemate", "TERM-1", "a stalemate in a dead position is insufficient"},
    {"nomove-in-check-is-mate", "TERM-2", "a side in check with no pseudo-legal move is mated"},
    {"status-counts-uchifuzume", "TERM-3", "a mating Fu drop saves a side from mate and stalemate"},
    {"status-pools-hands", "TERM-3", "the test for mate lets ogi drop from the opponent's inert tray"},
    {"status-forgets-double-step", "TERM-3", "the test for mate overlooks a double step"},
    {"status-forgets-promotion", "TERM-3", "the test for mate overlooks a move that promotes"},
    {"status-forgets-distant-general", "TERM-3", "the test for mate overlooks a General's capture from a distance"},
    {"status-bars-checking-fu-drop", "TERM-3", "the test for mate takes any Fu drop before the royal for uchifuzume"},
    {"status-bars-last-rank-drops", "TERM-3", "the test for mate drops no piece on the last rank"},
    {"status-bars-fu-beside-tokin", "TERM-3", "the test for mate drops no Fu on a Tokin's file"},
    {"bishops-of-any-colour-dead", "DEAD-1", "chess Bishops alone are dead on squares of both colours"},
    {"ogi-kings-dead", "DEAD-2", "two ogi Kings with empty hands are a dead position"},
    {"mixed-minor-piece-dead", "DEAD-4", "a single Bishop or Knight is dead in a mixed pairing"},
    {"tray-keeps-game-alive", "DEAD-4", "an inert tray keeps lone royals alive in a mixed pairing"},

    {"fu-drop-irreversible", "HIST-1", "a Fu drop is irreversible"},
    {"sideways-step-reversible", "HIST-1", "a Soldier's quiet sideways step is not irreversible"},
    {"status-drops-inert-tokens", "ODD-15", "an own-case token in a chess or xiongqi hand counts as a possible drop",
     Shows::OutsidePlay},
});

}  // namespace sanki::model
