#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace sanki::model {

enum class Side : std::uint8_t { First, Second };
enum class Variant : std::uint8_t { Chess, Ogi, Xiongqi };

inline constexpr std::array both_sides{Side::First, Side::Second};

constexpr Side other(Side side) { return side == Side::First ? Side::Second : Side::First; }

template <class T>
struct PerSide {
    T first{};
    T second{};

    T& operator[](Side side) { return side == Side::First ? first : second; }
    const T& operator[](Side side) const { return side == Side::First ? first : second; }
};

/// A file from 'a' to 'h' and a rank from 1 to 8, as the rules write them.
struct Square {
    int file = 'a';
    int rank = 1;

    friend bool operator==(Square, Square) = default;
};

/// BOARD-1
inline constexpr auto scan_order = [] {
    std::array<Square, 64> squares;
    for (int index = 0; index < 64; ++index) squares[index] = {'a' + (index % 8), 1 + (index / 8)};
    return squares;
}();

// BOARD-3
constexpr int forward(Side side) { return side == Side::First ? 1 : -1; }
constexpr int back_rank(Side side) { return side == Side::First ? 1 : 8; }
constexpr int soldier_rank(Side side) { return side == Side::First ? 2 : 7; }
constexpr int last_rank(Side side) { return side == Side::First ? 8 : 1; }

inline constexpr char no_prefix = ' ';

/// FEEN-4. The letter is upper case for both sides; a token without one is an empty square.
struct Token {
    char letter = 0;
    Side side = Side::First;
    char prefix = no_prefix;
    bool royal = false;
    bool derived = false;

    bool empty() const { return letter == 0; }
    bool belongs_to(Side owner) const { return !empty() && side == owner; }
    bool is(char wanted, Side owner) const { return letter == wanted && side == owner; }
    /// PIECE-14, ODD-1
    bool is_foot_soldier() const { return letter == 'P' || letter == 'F' || letter == 'S'; }

    friend bool operator==(const Token&, const Token&) = default;
};

/// The squares, and the variants by whose rules the pieces on them move.
struct Board {
    std::array<Token, 64> tokens;
    PerSide<Variant> variants;

    Token& operator[](Square square) { return tokens[((square.rank - 1) * 8) + (square.file - 'a')]; }
    const Token& operator[](Square square) const { return tokens[((square.rank - 1) * 8) + (square.file - 'a')]; }

    /// The token on the next square towards `side`'s last rank; none beyond the edge.
    Token ahead_of(Square square, Side side) const {
        return square.rank == last_rank(side) ? Token{} : (*this)[{square.file, square.rank + forward(side)}];
    }
};

/// One token for each piece held, in no particular order.
using Hand = std::vector<Token>;

struct Position {
    Board board;
    PerSide<Hand> hands;
    Side to_move = Side::First;
};

/// MOVE-2. A drop has no `from`, and a null actor is empty.
struct Move {
    std::optional<Square> from;
    Square to;
    std::string actor;

    friend bool operator==(const Move&, const Move&) = default;
};

}  // namespace sanki::model
