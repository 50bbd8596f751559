#include "engine/position/position.hpp"

#include <functional>
#include <span>

namespace sanki {
namespace {

std::size_t hash_tokens(std::span<const Token> tokens) {
    return std::hash<std::string_view>{}({reinterpret_cast<const char*>(tokens.data()), tokens.size_bytes()});
}

}  // namespace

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
    return hash_tokens(position.board.tokens()) + (3 * hash_tokens(position.hands.all())) +
           static_cast<std::size_t>(position.to_move);
}

}  // namespace sanki
