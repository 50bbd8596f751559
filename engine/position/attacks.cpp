#include "engine/position/attacks.hpp"

#include <algorithm>

namespace sanki {

constinit const std::array<Surroundings, 64> surroundings = [] {
    std::array<Surroundings, 64> table{};
    for (const Square from : Squares{all_squares}) {
        Surroundings& near = table[index_of(from)];
        for (const Square to : Squares{~bit(from)}) {
            const int files = file_of(to) - file_of(from);
            const int ranks = rank_of(to) - rank_of(from);
            const int distance_squared = (files * files) + (ranks * ranks);
            if (distance_squared <= 2) near.steps |= bit(to);
            if (distance_squared == 5) near.leaps |= bit(to);
            if (files == 0) near.file |= bit(to);
            if (ranks == 0) near.rank |= bit(to);
            if (files == ranks) near.diagonal |= bit(to);
            if (files == -ranks) near.antidiagonal |= bit(to);
        }
    }
    return table;
}();

constinit const std::array<std::array<std::uint8_t, 64>, 8> rank_slides = [] {
    std::array<std::array<std::uint8_t, 64>, 8> table{};
    for (int from = 0; from < 8; ++from) {
        for (int inner = 0; inner < 64; ++inner) {
            for (const int step : {-1, 1}) {
                for (int file = from + step; file >= 0 && file < 8; file += step) {
                    table[from][inner] |= 1 << file;
                    if (((inner << 1) >> file & 1) != 0) break;
                }
            }
        }
    }
    return table;
}();

Bitboard line_through(Square from, Square to) {
    const Surroundings& near = around(from);
    for (const Bitboard line : {near.file, near.rank, near.diagonal, near.antidiagonal}) {
        if (holds(line, to)) return line;
    }
    return 0;
}

Bitboard between(Square from, Square to) {
    const Bitboard in_scan_order = (bit(from) - 1) ^ (bit(to) - 1);
    return line_through(from, to) & in_scan_order & ~bit(to);
}

}  // namespace sanki
