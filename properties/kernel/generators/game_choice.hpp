#pragma once

#include <cstdint>

#include "properties/harness/plan.hpp"
#include "properties/harness/random.hpp"

namespace sanki {

/// The kinds of choice in the plans of positions and sessions, with what their values say. Stored plans depend on
/// both, so new behaviour is a new kind at the end. A family passes over the kinds that it has no use for.
enum class GameChoice : std::uint8_t {
    // The start, wherever these stand in the plan.
    Pairing,  ///< pairing, the seat that the motif gives the move to
    Motif,    ///< motif, clutter, twist, seed (4)
    Put,      ///< side, letter, square, marked
    Hold,     ///< holder, letter, count
    LeadIn,   ///< length, quiet tail, seed (5)
    Oddity,   ///< oddity, side, letter, square, marks
    // The terms, wherever these stand.
    Mode,    ///< timing mode, t₀, shared bytes of ids, order of the lists
    Period,  ///< form, duration, increment, plies
    // The events, in order. An envelope is a mark, an offset, a stamp and the rank of the id.
    Move,        ///< aim, pick, dress, envelope (4); it closes the slot
    Run,         ///< style, length, pick, pace, seed (3)
    Rival,       ///< content, pick, dress, envelope (4); one more Ply in the open slot
    Flood,       ///< count, twins, spread, envelope (4)
    Stray,       ///< way, pick, dress, envelope (4); a Ply that is not for the open slot
    Invocation,  ///< invoker, whether the state is asked too, unused, mark, offset
    Conclusion,  ///< signer, claim, likeness of a foreign key or id, envelope (4)
    // The rest, wherever these stand.
    JustStepped,  ///< file, side of the capturer; the start gets a foot soldier that can be taken en passant
    Neighbour,    ///< what differs in a second position, on the same board
    Last = Neighbour,
};

inline constexpr std::uint8_t game_choice_kinds = static_cast<std::uint8_t>(GameChoice::Last) + 1;

constexpr GameChoice kind_of(const Choice& choice) { return static_cast<GameChoice>(choice.kind); }

/// A choice of any family's kind. Values left out are zero.
template <class Kind, class... Values>
constexpr Choice choose(Kind kind, Values... values) {
    return {static_cast<std::uint8_t>(kind), {static_cast<std::uint8_t>(values)...}};
}

/// A choice whose values after the given ones are drawn.
template <class Kind, class... Values>
constexpr Choice choose_with_seed(Random& random, Kind kind, Values... values) {
    Choice choice = choose(kind, values...);
    for (std::size_t i = sizeof...(values); i < choice.values.size(); ++i) choice.values[i] = random.byte();
    return choice;
}

/// The member of an enumeration that a value stands for. `Last` is its last member.
template <class Enum>
constexpr Enum member(std::uint8_t value) {
    return static_cast<Enum>(value % (static_cast<unsigned>(Enum::Last) + 1));
}

/// The source of the many small decisions within one choice.
constexpr Random dice_of(const Choice& choice) {
    std::uint64_t seed = 0;
    for (const std::uint8_t value : choice.values) seed = seed << 8 | value;
    return Random(seed);
}

}  // namespace sanki
