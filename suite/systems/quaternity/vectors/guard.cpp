#include "properties/quaternity/scenes.hpp"
#include "suite/systems/quaternity/vectors/authoring.hpp"

namespace sanki::quaternity {

namespace {

constexpr WrittenMatch guard_table[] = {
    {"guard/vetoed-move", "QGUARD-1 QGUARD-2 QORDER-2 QORDER-1",
     "Red's only answer, a9-i1, would mate black and expose a1, so the check is vetoed.", scene::vetoed_move.start,
     "offer accept:green ?l2-l1", "outcome=in_progress turn=white offer=white,green history=2 unmoved"},
    {"guard/safe-answer", "QGUARD-1", "Without the rook on a12, red's answer is safe and the check is applied.",
     "wKh7 wRl2 wNc3 wNc4 wNd8 rKa1 rBa9 rNb5 bKa6 gKj6", "l2-l1", "turn=red outcome=in_progress"},
    {"guard/two-active", "QGUARD-2", "The veto holds with only two players active.", scene::vetoed_with_two.start,
     "?j1-k2", "turn=green unmoved"},
    {"guard/vetoed-pass", "QGUARD-2 QORDER-3", "A pass would give the turn to red, who is trapped.",
     scene::vetoed_pass.start, "offer ?pass", "turn=white offer=white outcome=in_progress"},
    {"guard/vetoed-freeze", "QGUARD-2 QFREEZE-3 QORDER-6", "Freezing white would give the turn to red, who is trapped.",
     scene::vetoed_pass.start, "offer ?freeze:white", "white=active turn=white offer=white"},
    {"guard/off-turn-freeze", "QFREEZE-4", "Red is trapped and next, but freezing black does not advance the turn.",
     scene::vetoed_pass.start, "freeze:black", "black=frozen turn=white"},
    {"guard/trapped-player-frozen", "QGUARD-2 QFREEZE-4", "Once the trapped player is frozen, white may pass.",
     scene::vetoed_pass.start, "resign:red pass", "turn=black"},
    {"guard/only-next-player", "QGUARD-2 QGUARD-3 QORDER-2",
     "Red is trapped but not next, so the move is applied; white's one move is then vetoed.",
     scene::stuck_by_vetoes.start, "j1-k2 ?a1-a2 !a1-a3 !a1-b1", "outcome=unresolved turn=white history=1"},
    {"guard/one-level-deep", "QGUARD-2 QGUARD-3",
     "White is in check with a safe move, so is not trapped, though that move is vetoed.",
     scene::checked_and_vetoed.start, "j1-k2 ?a1-a2", "outcome=unresolved turn=white"},
    {"guard/underpromotion", "QGUARD-1 QPAWN-6 QBATCH-6",
     "Only a rook or a knight answers the check safely, and that keeps red from being trapped.",
     scene::underpromotion.start, "c1-a1 !b2-a1=Q !b2-a1=B b2-a1=R undo b2-a1=N", "turn=black black=active"},
    {"guard/mated-is-not-trapped", "QGUARD-1 QEND-3", "A player with no basic move is not trapped, so gets the turn.",
     scene::mated_on_turn.start, "resign:white", "turn=red outcome=in_progress"},
    {"stuck/not-in-check", "QGUARD-4 QGUARD-3 QGUARD-1",
     "Red's only move is unsafe, but red is not in check, so nothing is vetoed.", scene::stuck_unchecked.start, "a1-a2",
     "outcome=unresolved turn=red red=active history=1"},
    {"stuck/by-off-turn-freeze", "QFREEZE-4 QGUARD-4", "Freezing white gives red a basic move, but no safe one.",
     scene::stuck_by_freeze.start, "freeze:white", "outcome=unresolved turn=red white=frozen"},
    {"stuck/not-stalemate", "QEND-1 QGUARD-3", "With two active players, a stuck position is still no draw.",
     scene::stuck_with_two.start, "resign:white", "outcome=unresolved turn=red"},
    {"stuck/moves", "QORDER-2", "In a stuck position an unsafe move and an impossible one are rejected.",
     scene::stuck_unchecked.start, "a1-a2 !i12-i11 !a12-a5", "outcome=unresolved history=1"},
    {"stuck/pass-and-offer", "QORDER-3 QORDER-4 QGUARD-4", "In a stuck position a pass and an offer are unresolved.",
     scene::stuck_unchecked.start, "a1-a2 ?pass ?offer", "outcome=unresolved offer=none history=1"},
    {"stuck/responses", "QORDER-5 QGUARD-4",
     "In a stuck position a response is unresolved, though no offer is pending.", scene::stuck_unchecked.start,
     "a1-a2 ?accept:black ?refuse:red", "history=1"},
    {"stuck/freezes", "QORDER-6 QGUARD-4", "In a stuck position every freeze is unresolved, even of a frozen player.",
     scene::stuck_with_two.start, "resign:white ?freeze:red ?freeze:green ?freeze:black",
     "red=active green=active history=1"},
    {"stuck/undo", "QUNDO-3 QGUARD-4", "Undo leaves a stuck position.", scene::stuck_unchecked.start, "a1-a2 undo",
     "outcome=in_progress turn=white unmoved"},
};

}  // namespace

std::span<const WrittenMatch> guard_matches() { return guard_table; }

}  // namespace sanki::quaternity
