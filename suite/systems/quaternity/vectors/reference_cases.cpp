#include "properties/quaternity/scenes.hpp"
#include "suite/systems/quaternity/vectors/authoring.hpp"

namespace sanki::quaternity {

namespace {

constexpr WrittenMatch reference_table[] = {
    {"O1", "QOFFER-5 QTURN-2", "A move removes the pending offer.", four_kings, "offer a1-a2",
     "turn=red offer=none history=2 -wKa1 +wKa2"},
    {"O1-undone", "QOFFER-5 QUNDO-2", "One undo takes back the move, and the offer is pending again.", four_kings,
     "offer a1-a2 undo", "turn=white offer=white history=1 unmoved"},
    {"O2", "QOFFER-5 QPASS-1", "A pass removes the pending offer, and the player stays active.", scene::no_move.start,
     "offer pass", "white=active turn=red offer=none unmoved"},
    {"O2-undone", "QOFFER-5 QUNDO-2", "One undo takes back the pass, and the offer is pending again.",
     scene::no_move.start, "offer pass undo", "turn=white offer=white"},
    {"O3", "QOFFER-5 QFREEZE-4", "Freezing a player who has accepted removes the offer.", four_kings,
     "offer accept:black freeze:black", "black=frozen turn=white offer=none history=3"},
    {"O3-undone", "QOFFER-5 QUNDO-2", "One undo thaws black, and the offer has its acceptance again.", four_kings,
     "offer accept:black freeze:black undo", "black=active offer=white,black history=2"},
    {"O4", "QOFFER-6 QORDER-5", "A response after the offer has expired is stale.", four_kings,
     "offer accept:black a1-a2 !accept:black", "history=3 offer=none"},
    {"F1", "QFREEZE-1 QFREEZE-3", "Freezing the player on turn advances the turn.", four_kings, "freeze:white",
     "white=frozen turn=red white>white unmoved"},
    {"F2", "QFREEZE-1 QFREEZE-4", "Freezing another player keeps the turn.", four_kings, "freeze:red",
     "red=frozen turn=white red>red unmoved"},
    {"F3", "QFREEZE-5 QEND-1", "Freezing the last opponent wins at once.",
     "wKa1 rKa12 bKl12 gKl1 red=frozen black=frozen", "freeze:green",
     "green=frozen outcome=win winner=white green>green unmoved"},
    {"F4", "QFREEZE-1 QORDER-6", "A frozen player cannot be frozen again.", "wKa1 rKa12 bKl12 gKl1 red=frozen",
     "!freeze:red", "history=0 unmoved"},
    {"F5", "QORDER-6 QEND-2", "The winner cannot be frozen.",
     "wKa1 rKa12 bKl12 gKl1 red=frozen black=frozen green=frozen", "!freeze:white", "outcome=win winner=white unmoved"},
};

}  // namespace

std::span<const WrittenMatch> reference_matches() { return reference_table; }

}  // namespace sanki::quaternity
