#pragma once

#include <vector>

#include "properties/kernel/generators/position/motifs.hpp"
#include "properties/kernel/generators/position/tries.hpp"
#include "properties/kernel/generators/position/visits.hpp"

namespace sanki {

/// A content that is worth trying in a motif's positions.
struct Temptation {
    RivalContent content;
    Aim aim{};
};

/// How a motif is composed, and what a plan gives it. The numbers are chances in percent.
struct MotifNeeds {
    Motif motif;
    Script (*compose)(Composer&, Variation);

    // The pairing.
    unsigned mover_drops = 0;  ///< The mover plays ōgi, and often has much in hand.
    bool mover_plays_ogi = false;
    bool both_play_ogi = false;
    unsigned both_play_chess = 0;

    // What the start gets besides.
    unsigned mixed_hand = 0;
    unsigned extra_piece = 10;
    unsigned piece_in_hand = 6;
    unsigned just_stepped = 0;
    std::vector<Landmark> landmarks{};  ///< One of them is visited, as often as not.
    std::vector<Trait> specials{};  ///< The kinds of move that are misspelled, and now and then left as the only one.

    // Where a case of positions looks.
    unsigned one_move_before = 0;
    unsigned one_move_on = 0;  ///< The markers are then those that play leaves, and the other side replies.
    std::vector<Temptation> temptations{{RivalContent::NearMiss, NearMiss::IntoCheck}};
};

const MotifNeeds& needs_of(Motif motif);

/// Like `Random::percent`, but what is certain draws nothing.
inline bool happens(Random& random, unsigned percent) {
    return percent >= 100 || (percent > 0 && random.percent(percent));
}

}  // namespace sanki
