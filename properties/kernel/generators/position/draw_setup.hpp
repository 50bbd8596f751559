#pragma once

#include "properties/kernel/generators/position/setup.hpp"
#include "properties/kernel/generators/position/studies.hpp"

namespace sanki {

/// The choices of a start built round a motif, which a theme may adjust before it adds them to its plan.
struct DrawnSetup {
    choice::Pairing pairing;
    choice::Motif motif;
    Plan extras{};

    void add_to(Plan& plan) const;
};

/// In a pairing that suits the motif.
DrawnSetup draw_setup(Random& random, Motif motif, unsigned size);

/// Appends the choices of a start that has one legal move.
void draw_only_move(Random& random, unsigned size, Plan& plan);
/// Appends the choices of a study, in a pairing that suits it.
void draw_study(Random& random, Study study, Plan& plan);

choice::Motif draw_motif(Random& random, Motif motif, std::size_t clutter);
choice::LeadIn draw_lead_in(Random& random, int length);

/// Appends choices that make the start irregular.
void draw_oddities(Random& random, Plan& plan);

}  // namespace sanki
