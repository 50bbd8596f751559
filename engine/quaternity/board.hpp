#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/quaternity/piece.hpp"

namespace sanki::quaternity {

/// The pieces, with at most one king an army.
class Board {
  public:
    const std::optional<Piece>& at(Square square) const { return cells_[index_of(square)]; }
    const std::optional<Square>& king_of(Army army) const { return kings_[army]; }

    /// Replaces whatever stands on the square.
    void put(Square square, Piece piece) {
        clear(square);
        cells_[index_of(square)] = piece;
        occupied_[square.file] |= bit_of(square);
        if (piece.kind != Kind::King) return;
        assert(!kings_[piece.army]);
        kings_[piece.army] = square;
    }

    void clear(Square square) {
        std::optional<Piece>& cell = cells_[index_of(square)];
        if (cell && cell->kind == Kind::King) kings_[cell->army].reset();
        cell.reset();
        occupied_[square.file] &= ~bit_of(square);
    }

    /// Whether a `PlacedPiece` passes the test. They are tried in the order of their squares.
    template <class Test>
    bool any_piece(const Test& test) const {
        for (int file = 0; file < board_size; ++file) {
            for (unsigned ranks = occupied_[file]; ranks != 0; ranks &= ranks - 1) {
                const Square square{file, std::countr_zero(ranks)};
                if (test(PlacedPiece{*at(square), square})) return true;
            }
        }
        return false;
    }

    /// In the order of their squares.
    std::vector<PlacedPiece> pieces() const {
        std::vector<PlacedPiece> all;
        any_piece([&](PlacedPiece placed) {
            all.push_back(placed);
            return false;
        });
        return all;
    }

    friend bool operator==(const Board&, const Board&) = default;

  private:
    static constexpr int index_of(Square square) {
        assert(square.on_board());
        return (square.file * board_size) + square.rank;
    }
    static constexpr unsigned bit_of(Square square) { return 1U << square.rank; }

    std::array<std::optional<Piece>, std::size_t{board_size} * board_size> cells_{};
    std::array<std::uint16_t, board_size> occupied_{};  ///< A bit for each rank, by file.
    Each<Army, std::optional<Square>> kings_;
};

}  // namespace sanki::quaternity
