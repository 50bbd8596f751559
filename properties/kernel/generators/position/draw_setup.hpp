#pragma once

#include "properties/kernel/generators/position/setup.hpp"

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

choice::Motif draw_motif(Random& random, Motif motif, std::size_t clutter);
choice::LeadIn draw_lead_in(Random& random, int length);

/// Appends choices that make the start irregular.
void draw_oddities(Random& random, Plan& plan);

}  // namespace sanki
