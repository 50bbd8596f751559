#pragma once

#include "properties/kernel/generators/position/composer.hpp"
#include "properties/kernel/generators/position/setup.hpp"

namespace sanki {

/// Each motif places pieces and `clutter` more at random, and returns its script. `twist` selects a variation.
struct Variation {
    int clutter;
    unsigned twist;
};

using Script = std::vector<Move>;

// In move_motifs.cpp: a kind of move, with its near misses.
Script compose_scatter(Composer& composer, Variation variation);
Script compose_skirmish(Composer& composer, Variation variation);
Script compose_pin(Composer& composer, Variation variation);
Script compose_castling(Composer& composer, Variation variation);
Script compose_en_passant(Composer& composer, Variation variation);
Script compose_promotion(Composer& composer, Variation variation);
Script compose_drops(Composer& composer, Variation variation);
Script compose_foot_soldier(Composer& composer, Variation variation);

// In ending_motifs.cpp: a position in which the game is over, or very nearly.
Script compose_uchifuzume(Composer& composer, Variation variation);
Script compose_mate(Composer& composer, Variation variation);
Script compose_stalemate(Composer& composer, Variation variation);
Script compose_no_move(Composer& composer, Variation variation);
Script compose_bare(Composer& composer, Variation variation);
Script compose_only_move(Composer& composer, Variation variation);

// In cycle_motifs.cpp: a script that comes back to its start, again and again.
Script compose_exchange(Composer& composer, Variation variation);
Script compose_tour(Composer& composer, Variation variation);
Script compose_handover(Composer& composer, Variation variation);

/// The square as the side sees it. Scripted games keep to files a to f, and their royals to the other two.
constexpr Square own_square(Seat side, int file, int rank) { return square_at(file, rank_for(side, rank)); }

inline void enthrone_aside(Composer& composer) {
    composer.enthrone(composer.us(), bit(own_square(composer.us(), 7, 0)));
    composer.enthrone(composer.them(), bit(own_square(composer.them(), 6, 0)));
}

/// Places our royal so that the move parries a check, if it `parries`, and at least where it is easily confined.
void corner_royal_behind(Composer& composer, Move move, bool parries);

inline constexpr Bitboard end_ranks = rank_squares(0) | rank_squares(7);
inline constexpr Bitboard end_files = file_squares(0) | file_squares(7);

}  // namespace sanki
