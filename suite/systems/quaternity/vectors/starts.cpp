#include "properties/quaternity/scenes.hpp"
#include "suite/systems/quaternity/vectors/authoring.hpp"

namespace sanki::quaternity {

namespace {

constexpr WrittenMatch start_table[] = {
    {"start/opening", "QBOARD-6 QJSON-1 QJSON-7 QJSON-8", "A null position is the opening, with 64 pieces.", "", "",
     "turn=white outcome=in_progress offer=none history=0 unmoved"},
    {"start/first-round", "QBOARD-2 QTURN-2", "White, red, black and green each move a pawn.", "",
     "e5-f5 e8-e7 h8-g8 h5-h6", "turn=white history=4 -wPe5x +wPf5r -rPe8x +rPe7d -bPh8x +bPg8l -gPh5x +gPh6u"},
    {"start/sorted-board", "QJSON-7 QJSON-2 QBOARD-1", "The board comes back by file, then by rank as a number.",
     "gKl1 bKl12 wNc10 wNc2 wNc9 rKa12 wKa1", "", "unmoved"},
    {"start/defaults", "QJSON-1 QBOARD-4 QBOARD-5", "Entries left out of status and control take their defaults.",
     "wKa1 rKa12 bKl12 red=frozen green=eliminated turn=black", "",
     "white=active black=active red=frozen green=eliminated green>green turn=black offer=none"},
    {"start/touching-kings", "QJSON-6", "Kings may touch at the start.", "wKa1 rKa2 bKl12 gKl1", "",
     "outcome=in_progress unmoved"},
    {"start/pawn-on-far-edge", "QJSON-6 QPAWN-5", "A pawn may start on its far edge, and stays a pawn.",
     "wKa1 rKa12 bKl12 gKl1 wPf12u wPf1u", "f1-f2", "-wPf1u +wPf2u"},
    {"start/without-own-army", "QJSON-6 QBOARD-3",
     "White and red have each other's armies, so white moves the red king.",
     "wKa1 rKa12 bKl12 gKl1 white>red red>white", "!a1-a2 a12-a11", "turn=red -rKa12 +rKa11"},
    {"start/already-won", "QJSON-6 QEND-1", "A match may be over from the start, and there is nothing to undo.",
     "gKl1 white=eliminated red=eliminated black=eliminated turn=green", "!l1-l2 !undo", "outcome=win winner=green"},
    {"start/already-stalemate", "QJSON-6 QEND-1", "A stalemate is a valid start.",
     "wKa1 rKa12 bKl12 gKl1 bRb5 bRc2 red=frozen green=frozen", "", "outcome=draw_stalemate"},
    {"invalid/shared-square", "QJSON-6", "A rook is put on the white king's square.", "wKa1 rKa12 bKl12 gKl1 wRa1", "",
     "invalid"},
    {"invalid/repeated-piece", "QJSON-6", "The same knight is listed twice.", "wKa1 rKa12 bKl12 gKl1 wNf6 wNf6", "",
     "invalid"},
    {"invalid/white-heading", "QJSON-6 QPAWN-1", "A white pawn heads down.", "wKa1 rKa12 bKl12 gKl1 wPf6d", "",
     "invalid"},
    {"invalid/red-heading", "QJSON-6 QPAWN-1", "A red pawn heads left.", "wKa1 rKa12 bKl12 gKl1 rPf6l", "", "invalid"},
    {"invalid/black-heading", "QJSON-6 QPAWN-1", "A black pawn heads up.", "wKa1 rKa12 bKl12 gKl1 bPf6u", "",
     "invalid"},
    {"invalid/green-heading", "QJSON-6 QPAWN-1", "A green pawn heads right.", "wKa1 rKa12 bKl12 gKl1 gPf6r", "",
     "invalid"},
    {"invalid/controllers-heading", "QJSON-6 QPAWN-1", "A red pawn under white has a heading of white's.",
     "wKa1 rKa12 bKl12 gKl1 rPf6u red=eliminated red>white", "", "invalid"},
    {"invalid/two-kings", "QJSON-6", "The white army has a second king.", "wKa1 rKa12 bKl12 gKl1 wKf6", "", "invalid"},
    {"invalid/active-without-king", "QJSON-6", "Green is active, but its king is left out.", "wKa1 rKa12 bKl12", "",
     "invalid"},
    {"invalid/frozen-without-king", "QJSON-6", "Green is frozen, but its king is left out.",
     "wKa1 rKa12 bKl12 green=frozen", "", "invalid"},
    {"invalid/king-given-away", "QJSON-6 QBOARD-3", "Green is active, but red controls its only king.",
     "wKa1 rKa12 bKl12 gKl1 green>red", "", "invalid"},
    {"invalid/eliminated-with-piece", "QJSON-6", "Green is eliminated, but still controls a knight.",
     "wKa1 rKa12 bKl12 gNf6 green=eliminated", "", "invalid"},
    {"invalid/frozen-on-turn", "QJSON-6", "The player on turn is frozen.", "wKa1 rKa12 bKl12 gKl1 white=frozen", "",
     "invalid"},
    {"invalid/eliminated-on-turn", "QJSON-6", "The player on turn is eliminated.", "rKa12 bKl12 gKl1 white=eliminated",
     "", "invalid"},
    {"invalid/stuck", "QJSON-6 QGUARD-3", "Red is on turn, and its only basic move is unsafe.",
     "wKa1 rKa12 rPi12d bKf12 gKl1 gRl12 gRd11 gNc10 turn=red", "", "invalid"},
    {"invalid/stuck-by-vetoes", "QJSON-6 QGUARD-3", "White's only basic move is safe, but vetoed.",
     scene::stuck_from_start.start, "", "invalid"},
};

}  // namespace

std::span<const WrittenMatch> start_matches() { return start_table; }

}  // namespace sanki::quaternity
