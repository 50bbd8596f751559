#include "engine/position/position.hpp"

namespace sanki {

Position initial_position(Pairing pairing) {
    Position position;
    position.pairing = pairing;
    for (const Seat side : seats) {
        const VariantRules& rules = rules_of(pairing[side]);
        for (int file = 0; file < 8; ++file) {
            const char letter = rules.back_rank[file];
            const Prefix prefix = letter == 'R' ? Prefix::Minus : Prefix::None;
            position.board.put(square_at(file, back_rank(side)), Token(letter, side, prefix, letter == rules.royal));
            position.board.put(square_at(file, soldier_rank(side)), Token(rules.foot_soldier, side, Prefix::Plus));
        }
    }
    return position;
}

int piece_count(const Position& position) {
    return std::popcount(position.board.occupied()) + static_cast<int>(position.hands.all().size());
}

std::size_t repetition_key(const Position& position) {
    const Board& board = position.board;
    std::uint64_t key = (position.hands[Seat::First].size() * 2) + static_cast<std::size_t>(position.to_move);
    // These sets tell nearly all the positions of a game apart.
    for (const Bitboard set :
         {board.of(Seat::First), board.of(Seat::Second), board.of(Kind::Foot), board.of(Kind::Rook),
          board.of(Kind::Bishop), board.of(Kind::Knight), board.of(Kind::Tokin), board.royals()}) {
        key = std::rotl(key, 23) + (set * 0x9E3779B97F4A7C15);
    }
    return static_cast<std::size_t>(key ^ (key >> 32));
}

}  // namespace sanki
