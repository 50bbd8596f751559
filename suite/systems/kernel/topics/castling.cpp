#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {
namespace {

constexpr std::string_view both_rights = "+Ra1 Ke1 +Rh1 kb8";

struct Obstacle {
    std::string_view name;
    std::string_view pairings;
    std::string_view pieces;
    std::string_view barred;  ///< The castling that it prevents, if any.
};

/// A marker is trusted on input, so it is the quiet move, after which the markers are written again, that shows how
/// an implementation judges the path.
void try_obstacle(Topic& topic, std::string_view rules, std::string_view note, const Obstacle& obstacle) {
    const auto marker = [&](std::string_view move) { return obstacle.barred == move ? '-' : '+'; };
    topic.board(obstacle.name, rules, note)
        .among(obstacle.pairings)
        .on(fmt::format("{}Ra1 Ke1 {}Rh1 Pe4 {}", marker("e1c1"), marker("e1g1"), obstacle.pieces))
        .allows("e4e5", "Pe5")
        .unlisted();
}

void obstacles(Topic& topic) {
    for (const Obstacle& obstacle : std::initializer_list<Obstacle>{
             {"friend-on-b", "**", "Nb1 kb8", "e1c1"},
             {"enemy-on-b", "**", "nb1 kb8", "e1c1"},
             {"friend-on-c", "**", "Nc1 kb8", "e1c1"},
             {"enemy-on-d", "**", "nd1 kb8", "e1c1"},
             {"friend-on-f", "**", "Nf1 kb8", "e1g1"},
             {"enemy-on-g", "**", "ng1 kb8", "e1g1"},
         }) {
        try_obstacle(topic, "CASTLE-3 MARK-7", "A piece between royal and corner keeps that Rook at -.", obstacle);
    }
    for (const Obstacle& obstacle : std::initializer_list<Obstacle>{
             {"knight-attacks-g", "**", "nh3 kb8", "e1g1"},
             {"bishop-attacks-d", "**", "ba4 kb8", "e1c1"},
             {"pawn-attacks-g", "*W", "ph2 kb8", "e1g1"},
             {"pawn-attacks-c", "*W", "pb2 kb8", "e1c1"},
             {"foot-soldier-attacks-f", "*J *C", "pf2 kb8", "e1g1"},
             {"tokin-attacks-c", "*J", "tb2 kb8", "e1c1"},
             {"leap-attacks-c", "*J *C", "qa2 kb8", "e1c1"},
             {"king-attacks-g", "*W *J", "kg2", "e1g1"},
             {"general-attacks-f", "*C", "kf8", "e1g1"},
             {"general-attacks-c", "*C", "kc8", "e1c1"},
             {"pinned-piece-attacks-g", "**", "nh3 kh8", "e1g1"},
         }) {
        try_obstacle(topic, "CASTLE-4 MARK-7 CHECK-1", "An attack on the royal's path keeps that Rook at -.", obstacle);
    }
    for (const Obstacle& obstacle : std::initializer_list<Obstacle>{
             {"straight-attack-misses", "*J *C", "ph2 pb2 kb8", ""},
             {"king-faces-the-path", "*W *J", "kf8", ""},
             {"screened-attack", "**", "rf7 Nf3 kb8", ""},
         }) {
        try_obstacle(topic, "CASTLE-4 MARK-7 CHECK-1", "No enemy attacks the royal's path, so the Rooks keep +.",
                     obstacle);
    }
    topic.board("path-occupied", "CASTLE-3 CASTLE-2", "Neither wing is clear.")
        .on("-Ra1 Nb1 Ke1 Bf1 -Rh1 kb8")
        .refuses("e1c1 e1g1");
    topic
        .board("path-attacked", "CASTLE-4 CASTLE-2",
               "The royal would cross an attack on one wing and land in one on the other.")
        .on("-Ra1 Ke1 -Rh1 rd7 rg7 kb8")
        .refuses("e1c1 e1g1");
    topic
        .board("in-check", "CASTLE-4 MARK-7",
               "A royal in check does not castle, and may again once the check is screened.")
        .on("-Ra1 -Ke1 -Rh1 Nc3 re7 kb8")
        .refuses("e1g1")
        .allows("c3e4", "Ne4 Ke1 +Ra1 +Rh1");
    topic.board("corner-attacked", "CASTLE-4", "The corners and the b-file square may be attacked.")
        .on("+Ra1 Ke1 +Rh1 ra7 rb7 rh7 kb8")
        .allows("e1c1", "Kc1 Rd1 .a1 Rh1")
        .allows("e1g1", "Kg1 Rf1 .h1 Ra1");
}

void opponents_markers(Topic& topic) {
    topic.board("attack-arrives", "MARK-7 MARK-1 CASTLE-4", "The opponent's markers follow an attack on each file.")
        .on("Kb1 Ra4 +ra8 ke8 +rh8")
        .unlisted()
        .allows("a4b4", "Rb4")
        .allows("a4c4", "Rc4 -ra8")
        .allows("a4d4", "Rd4 -ra8")
        .allows("a4e4", "Re4 -ra8 -ke8 -rh8")
        .allows("a4f4", "Rf4 -rh8")
        .allows("a4g4", "Rg4 -rh8")
        .allows("a4h4", "Rh4");
    topic.board("attack-leaves", "MARK-7", "The opponent's Rook returns to + when the attack ends.")
        .on("Kb1 Rf4 +ra8 ke8 -rh8")
        .allows("f4h4", "Rh4 +rh8")
        .unlisted();
    topic.board("path-clears", "MARK-7", "A Rook returns to + when the path is vacated.")
        .on("-Ra1 Nb1 Ke1 kb8")
        .allows("b1c3", "Nc3 +Ra1")
        .unlisted();
    topic.board("mate-is-marked", "MARK-1 MARK-7", "A position that ends the game is marked like any other.")
        .on("Kb1 Ra1 Nb6 Rc7 ke8 +rh8")
        .allows("a1a8", "Ra8 -ke8 -rh8", "checkmate")
        .unlisted();
    topic.board("drop-blocks", "MARK-7 MARK-1", "A drop is followed by the castling pass, for both sides.")
        .among("J*")
        .on("Ke1 +Rh1 +ra8 ke8 Nb3 ne5 | P/")
        .allows("f1=fu", "Pf1 -Rh1 | /")
        .allows("c7=fu", "Pc7 -ra8 | /")
        .unlisted();
}

void loss_of_the_right(Topic& topic) {
    topic
        .board("rook-moves", "MARK-6 HIST-1",
               "A Rook that moves loses its own right only, and that is not irreversible.")
        .on(both_rights)
        .allows("a1a2", "Ra2")
        .allows("h1g1", "Rg1")
        .unlisted();
    topic
        .board("royal-moves", "MARK-6",
               "A move of the royal ends both rights, a blocked one too, and not the opponent's.")
        .on("-Ra1 Nb1 Ke1 +Rh1 ke8 +rh8 +pe7")
        .allows("e1e2", "Ke2 Ra1 Rh1")
        .unlisted();
    topic.board("corner-takes-corner", "MARK-6 CAPT-1", "A Rook that takes the opposite corner has no right there.")
        .on("+Ra1 Ke1 +Rh1 -ra8 nb8 ke8 +rh8 +pe7")
        .allows("a1a8", "Ra8 xr")
        .unlisted();
    topic.board("no-right", "CASTLE-2 MARK-8", "A Rook without a prefix does not castle, and gains none in the corner.")
        .on("Ra1 Ke1 Rh4 kb8")
        .refuses("e1c1 e1g1")
        .allows("h4h1", "Rh1");
    topic.board("one-right", "CASTLE-2", "The right on one wing does not serve the other.")
        .on("+Ra1 Ke1 Rh1 kb8")
        .refuses("e1g1");
    topic.board("royal-comes-home", "MARK-8", "A royal that returns to its square restores no right.")
        .on("Ra1 Ke2 Rh1 kb8")
        .allows("e2e1", "Ke1")
        .unlisted();
    topic.board("dropped-rook", "DROP-2 MARK-8", "A Rook dropped in the corner has no right.")
        .among("JJ")
        .on("+Ra1 Ke1 kb8 | R/")
        .allows("h1=rook", "Rh1 | /")
        .unlisted();
}

}  // namespace

void write_castling(Topic& topic) {
    topic
        .board("both-wings", "CASTLE-5 CASTLE-1 CASTLE-2 MARK-6 HIST-1",
               "Every variant castles, by the royal's two-square move.")
        .on(both_rights)
        .allows("e1g1", "Kg1 Rf1 .h1 Ra1")
        .allows("e1c1", "Kc1 Rd1 .a1 Rh1")
        .refuses("e1h1");
    topic.board("actor-is-ignored", "CASTLE-6 PROMO-4", "Castling takes any well-formed actor.")
        .on(both_rights)
        .allows("e1g1=queen", "Kg1 Rf1 .h1 Ra1")
        .allows("e1c1=zzz", "Kc1 Rd1 .a1 Rh1")
        .unlisted();
    topic.board("rook-gives-check", "CASTLE-5 MARK-2", "The castled Rook gives check.")
        .among("*W *J")
        .on("Ke1 +Rh1 kf8")
        .allows("e1g1", "Kg1 Rf1 .h1 -kf8")
        .unlisted();
    topic.board("castling-mates", "CASTLE-5 TERM-3", "The castled Rook mates.")
        .among("*W *J")
        .on("Ke1 +Rh1 Re2 Rg2 kf8")
        .allows("e1g1", "Kg1 Rf1 .h1 -kf8", "checkmate")
        .unlisted();
    topic.board("rook-bars-castling", "CASTLE-5 MARK-7", "The castled Rook attacks the opponent's path.")
        .on("Ke1 +Rh1 +ra8 ke8 +rh8 +pe7")
        .allows("e1g1", "Kg1 Rf1 .h1 -rh8")
        .unlisted();
    topic
        .board("general-captures-instead", "CASTLE-1 PIECE-3 MARK-6 PROMO-4",
               "With an enemy on the castling square, a General's move is an ordinary capture.")
        .among("C*")
        .on("-Ra1 nc1 Ke1 ng1 -Rh1 kb8")
        .allows("e1g1", "Kg1 xn Ra1 Rh1")
        .allows("e1c1", "Kc1 xn Ra1 Rh1")
        .refuses("e1g1=empress");
    topic.board("king-captures-nothing", "CASTLE-1 CASTLE-3", "A King does not castle onto an enemy.")
        .among("W* J*")
        .on("Ke1 ng1 -Rh1 kb8")
        .refuses("e1g1");
    topic.board("rook-is-no-royal", "CASTLE-1", "Another piece that goes from file e to file g moves alone.")
        .on("Re1 Rh1 Kc2 kb8")
        .allows("e1g1", "Rg1")
        .unlisted();
    obstacles(topic);
    opponents_markers(topic);
    loss_of_the_right(topic);
}

}  // namespace sanki::authoring
