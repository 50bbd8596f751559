#pragma once

#include <vector>

#include "engine/position/move.hpp"
#include "engine/position/position.hpp"
#include "properties/kernel/generators/game_choice.hpp"

namespace sanki {

/// A start, and the moves that it was built to try. They need not be legal.
struct Setup {
    Position position;
    std::vector<Move> script;
};

/// What a composed position is about.
enum class Motif : std::uint8_t {
    Scatter,
    Skirmish,
    Pin,
    Castling,
    EnPassant,
    Promotion,
    Drops,
    Uchifuzume,
    Mate,
    Stalemate,
    NoMove,
    Bare,
    FootSoldier,
    OnlyMove,
    Exchange,
    Tour,
    Handover,
    Last = Handover,
};

inline constexpr auto plan_pairings = [] {
    std::array<Pairing, 9> all{};
    for (std::size_t index = 0; index < all.size(); ++index) all[index] = {{variants[index / 3], variants[index % 3]}};
    return all;
}();
inline constexpr std::array lead_in_lengths{1, 2, 3, 4, 5, 6, 99, 100, 101, 599, 600};
inline constexpr std::array quiet_tails{60, 100, 98};

namespace choice {

struct Pairing {
    static constexpr GameChoice kind = GameChoice::Pairing;
    OneOf<plan_pairings> pairing{};
    OneOf<seats> mover{};  ///< The seat that a motif gives the move to.
};

/// A composed start, in place of the initial position.
struct Motif {
    static constexpr GameChoice kind = GameChoice::Motif;
    Among<sanki::Motif> motif{};
    Byte clutter{};
    Byte twist{};
    Bytes<4> seed{};
};

/// One more piece on the board.
struct Put {
    static constexpr GameChoice kind = GameChoice::Put;
    OneOf<seats> side{};
    Byte letter{};
    Byte square{};
    Flag is_marked{};
};

/// A captured piece in hand.
struct Hold {
    static constexpr GameChoice kind = GameChoice::Hold;
    OneOf<seats> holder{};
    Byte letter{};
    Byte extra_copies{};
};

/// The start gets a foot soldier that can be taken en passant.
struct JustStepped {
    static constexpr GameChoice kind = GameChoice::JustStepped;
    Byte file{};
    Byte capturer{};
};

/// Moves that lead to a composed start, and are played first.
struct LeadIn {
    static constexpr GameChoice kind = GameChoice::LeadIn;
    OneOf<lead_in_lengths> length{};
    OneOf<quiet_tails> quiet_tail{};  ///< Only a long lead-in has one.
    Bytes<5> seed{};
};

}  // namespace choice

Pairing pairing_of(const Plan& plan);

/// The initial position unless the plan composes another. It is regular unless the plan has an oddity.
Setup build_setup(const Plan& plan);

/// The same with `first` to move, as a session needs (MODEL-2).
Setup build_session_setup(const Plan& plan);

}  // namespace sanki
