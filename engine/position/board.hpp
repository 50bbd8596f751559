#pragma once

#include <array>
#include <cassert>

#include "engine/position/bitboard.hpp"
#include "engine/position/token.hpp"

namespace sanki {

/// How a piece moves, which depends on its letter alone (ODD-1).
enum class Kind : std::uint8_t { Inert, King, General, Queen, Rook, Bishop, Knight, Princess, Empress, Tokin, Foot };

inline constexpr auto kind_by_letter = [] {
    std::array<Kind, 27> kinds{};
    constexpr std::string_view letters = "KGQRBNIET";
    for (std::size_t i = 0; i < letters.size(); ++i) kinds[letters[i] - '@'] = static_cast<Kind>(i + 1);
    for (const char letter : {'P', 'F', 'S'}) kinds[letter - '@'] = Kind::Foot;
    return kinds;
}();

constexpr Kind kind_of(Token token) { return kind_by_letter[token.letter() - '@']; }

/// The 64 squares, by square and as sets.
class Board {
  public:
    Token operator[](Square square) const { return tokens_[index_of(square)]; }
    const std::array<Token, 64>& tokens() const { return tokens_; }

    Bitboard occupied() const { return sides_[Seat::First] | sides_[Seat::Second]; }
    Bitboard of(Seat side) const { return sides_[side]; }
    Bitboard of(Kind kind) const { return kinds_[static_cast<std::size_t>(kind)]; }
    Bitboard of(Prefix prefix) const { return prefixes_[static_cast<std::size_t>(prefix)]; }
    Bitboard royals() const { return royals_; }

    /// Puts a piece on an empty square.
    void put(Square square, Token token) {
        assert(token && !(*this)[square]);
        tokens_[index_of(square)] = token;
        toggle(square, token);
    }

    /// Takes the piece off an occupied square.
    Token take(Square square) {
        const Token token = (*this)[square];
        assert(token);
        tokens_[index_of(square)] = {};
        toggle(square, token);
        return token;
    }

    /// Rewrites the prefix of the piece on an occupied square.
    void mark(Square square, Prefix prefix) {
        if (!holds(of(prefix), square)) put(square, take(square).with(prefix));
    }

    friend bool operator==(const Board& left, const Board& right) { return left.tokens_ == right.tokens_; }

  private:
    void toggle(Square square, Token token) {
        sides_[token.side()] ^= bit(square);
        kinds_[static_cast<std::size_t>(kind_of(token))] ^= bit(square);
        prefixes_[static_cast<std::size_t>(token.prefix())] ^= bit(square);
        if (token.royal()) royals_ ^= bit(square);
    }

    std::array<Token, 64> tokens_{};
    BySeat<Bitboard> sides_;
    std::array<Bitboard, 11> kinds_{};
    std::array<Bitboard, 3> prefixes_{};
    Bitboard royals_ = 0;
};

}  // namespace sanki
