#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace sanki::quaternity {

inline constexpr int board_size = 12;  ///< QBOARD-1

/// So many files to the right and ranks up.
struct Offset {
    int files = 0;
    int ranks = 0;

    /// In king steps.
    constexpr int length() const { return std::max({files, -files, ranks, -ranks}); }
    constexpr bool is_straight() const { return (files == 0) != (ranks == 0); }
    constexpr bool is_diagonal() const { return files != 0 && (files == ranks || files == -ranks); }
    constexpr bool is_leap() const { return (files * files) + (ranks * ranks) == 5; }
    constexpr bool is_line() const { return is_straight() || is_diagonal(); }
    /// The first king step of a line.
    constexpr Offset direction() const { return {std::clamp(files, -1, 1), std::clamp(ranks, -1, 1)}; }

    friend constexpr bool operator==(Offset, Offset) = default;
};

inline constexpr std::array<Offset, 8> king_steps{
    {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
inline constexpr std::array<Offset, 8> knight_leaps{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

/// Files and ranks count from 0. Squares sort by file, then by rank (QJSON-7).
struct Square {
    int file = 0;
    int rank = 0;

    constexpr bool on_board() const { return file >= 0 && file < board_size && rank >= 0 && rank < board_size; }

    friend constexpr auto operator<=>(Square, Square) = default;
    friend constexpr Square operator+(Square from, Offset by) { return {from.file + by.files, from.rank + by.ranks}; }
    friend constexpr Offset operator-(Square to, Square from) { return {to.file - from.file, to.rank - from.rank}; }
};

std::string name(Square square);
std::optional<Square> parse_square(std::string_view text);

}  // namespace sanki::quaternity
