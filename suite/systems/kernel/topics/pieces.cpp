#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {
namespace {

void royal_moves(Topic& topic) {
    topic.board("king", "PIECE-2", "A King steps once in any direction.")
        .among("W* J*")
        .on("Kd4 kh8 ra7")
        .reaches("d4", "c3 c4 c5 d3 d5 e3 e4 e5")
        .allows("d4c3", "Kc3")
        .refuses("d4d6");
    topic.board("king-captures-nearby", "PIECE-2", "A King captures on the next square, and not along a line.")
        .among("W* J*")
        .on("Kd4 ne5 nd1 kh8")
        .allows("d4e5", "Ke5 xn")
        .refuses("d4d1");
    topic.board("general-steps", "PIECE-3", "Without a capture a General makes one orthogonal step.")
        .among("C*")
        .on("Kd4 kh8 ra7")
        .reaches("d4", "c4 d3 d5 e4")
        .allows("d4d3", "Kd3")
        .refuses("d4d6 d4e5");
    topic.board("general-slides", "PIECE-3", "A General captures at any distance, in four directions.")
        .among("C*")
        .on("Kd4 nd7 ng4 na4 nd1 kh8")
        .reaches("d4", "c4 d3 d5 e4 d7 g4 a4 d1")
        .allows("d4d7", "Kd7 xn")
        .allows("d4a4", "Ka4 xn");
    topic.board("general-crosses-the-board", "PIECE-3 BOARD-1", "A General's capture may be seven squares long.")
        .among("C*")
        .on("Ka1 na8 nh1 kg6")
        .reaches("a1", "a2 b1 a8 h1")
        .allows("a1a8", "Ka8 xn");
    topic.board("general-is-blocked", "PIECE-3 PIECE-1", "A General jumps nothing and takes nothing diagonally.")
        .among("C*")
        .on("Kd4 Nd5 nd7 nf4 ng4 nc3 kh8")
        .allows("d4f4", "Kf4 xn")
        .refuses("d4d7 d4g4 d4c3");
}

void officer_moves(Topic& topic) {
    constexpr std::string_view orthogonals = "d1 d2 d3 d5 d6 d7 d8 a4 b4 c4 e4 f4 g4 h4 ";
    constexpr std::string_view diagonals = "a1 b2 c3 e5 f6 g7 h8 a7 b6 c5 e3 f2 g1 ";
    constexpr std::string_view leaps = "b3 b5 c2 c6 e2 e6 f3 f5 ";
    const auto both = [](std::string_view left, std::string_view right) { return fmt::format("{}{}", left, right); };

    topic.board("rook", "PIECE-5", "A Rook or Chariot slides orthogonally.")
        .on("Rd4 Kb1 kg8")
        .reaches("d4", orthogonals)
        .refuses("d4e5");
    topic.board("bishop", "PIECE-6", "A Bishop or Bear slides diagonally.")
        .on("Bd4 Kb1 kg8")
        .reaches("d4", diagonals)
        .refuses("d4d5");
    topic.board("knight", "PIECE-7 PIECE-1", "A Knight leaps in all eight directions, over anything.")
        .on("Nd4 Pd5 Bc4 nd3 be4 Ka1 kg8")
        .reaches("d4", leaps)
        .allows("d4e2", "Ne2");
    topic.board("queen", "PIECE-4", "A Queen slides both ways and does not leap.")
        .among("W*")
        .on("Qd4 Kb1 kg8")
        .reaches("d4", both(orthogonals, diagonals))
        .refuses("d4e6");
    topic.board("princess", "PIECE-8", "A Princess slides diagonally or leaps.")
        .among("J*")
        .on("Qd4 Kb1 kg8")
        .reaches("d4", both(diagonals, leaps))
        .allows("d4c2", "Qc2")
        .refuses("d4d5");
    topic.board("empress", "PIECE-9", "An Empress slides orthogonally or leaps.")
        .among("C*")
        .on("Qd4 Kb1 kg8")
        .reaches("d4", both(orthogonals, leaps))
        .allows("d4c2", "Qc2")
        .refuses("d4e5");
    topic.board("compound-leaps-over", "PIECE-8 PIECE-9 PIECE-1", "The leap of a Princess or Empress is never blocked.")
        .among("J* C*")
        .on("Qd4 Pd5 Pe5 Nc4 Nc3 ne6 Kb1 kh8")
        .allows("d4e6", "Qe6 xn")
        .allows("d4b3", "Qb3");
    topic
        .board("tokin", "PIECE-10 BOARD-3 HIST-1", "A Tokin steps any way but diagonally back, and is no foot soldier.")
        .among("J*")
        .on("Td4 Kb1 kg8")
        .reaches("d4", "c5 d5 e5 c4 e4 d3")
        .allows("d4d5", "Td5")
        .refuses("d4c3");
    topic.board("tokin-captures", "PIECE-10", "A Tokin captures as it moves.")
        .among("J*")
        .on("Td4 nc5 nd5 ne5 nc4 ne4 nd3 nc3 ne3 Kh1 ka8")
        .reaches("d4", "c5 d5 e5 c4 e4 d3")
        .allows("d4d3", "Td3 xn")
        .refuses("d4e3");
    topic.board("rook-is-blocked", "PIECE-1", "A slide may end on the first enemy, and stops before a friend.")
        .on("Rd4 Nd6 nf4 nh4 Kb1 kg8")
        .reaches("d4", "d1 d2 d3 d5 a4 b4 c4 e4 f4")
        .refuses("d4d6 d4h4");
    topic.board("bishop-is-blocked", "PIECE-1 PIECE-6", "A diagonal slide passes neither friend nor enemy.")
        .on("Bd4 Nb6 nf6 Kb1 kg8")
        .reaches("d4", "a1 b2 c3 e5 f6 c5 e3 f2 g1")
        .refuses("d4g7");
    topic
        .board("compound-is-blocked", "PIECE-1 PIECE-4 PIECE-8 PIECE-9", "A Queen, Princess or Empress is blocked too.")
        .on("Qd4 nd6 nf6 Ne2 Kb1 kg8")
        .refuses("d4d7 d4g7 d4e2");
    topic.board("knights-on-the-edge", "BOARD-1 PIECE-7", "No leap wraps around an edge.")
        .on("Na4 Nh5 Ng1 Nb8 Kd1 ke7")
        .reaches("a4", "b2 b6 c3 c5")
        .reaches("h5", "g3 g7 f4 f6")
        .reaches("g1", "e2 f3 h3")
        .reaches("b8", "a6 c6 d7");
    topic.board("steps-on-the-edge", "BOARD-1 PIECE-10", "No step wraps around an edge.")
        .among("J*")
        .on("Ta4 Td8 Kh2 kf6")
        .reaches("a4", "a5 b5 b4 a3")
        .reaches("d8", "c8 e8 d7")
        .reaches("h2", "g1 g2 g3 h1 h3");
}

void foot_soldier_moves(Topic& topic) {
    constexpr std::string_view surrounded = "Pd4 nc5 nd5 ne5 nc4 ne4 nd3 nc3 ne3 Kh1 ka8";
    topic
        .board("foot-soldier-advances", "PIECE-11 PIECE-12 PIECE-13 BOARD-3 HIST-1",
               "Short of the river, every foot soldier has one quiet move.")
        .on("Pd4 Kb1 kg8")
        .reaches("d4", "d5")
        .allows("d4d5", "Pd5")
        .refuses("d4e4");
    topic.board("pawn-captures", "PIECE-11", "A Pawn captures diagonally forward only.")
        .among("W*")
        .on(surrounded)
        .reaches("d4", "c5 e5")
        .allows("d4c5", "Pc5 xn")
        .refuses("d4d5");
    topic.board("straight-capture", "PIECE-12 PIECE-13", "A Fu, or a Soldier short of the river, captures ahead only.")
        .among("J* C*")
        .on(surrounded)
        .reaches("d4", "d5")
        .allows("d4d5", "Pd5 xn")
        .refuses("d4c5 d4c4");
    topic.board("soldier-past-the-river", "PIECE-13 BOARD-3 HIST-1", "Past the river a Soldier also steps sideways.")
        .among("C*")
        .on("Pd5 Pb6 Kc1 kh8")
        .reaches("d5", "c5 d6 e5")
        .reaches("b6", "a6 b7 c6")
        .allows("d5e5", "Pe5")
        .refuses("d5d4");
    topic.board("soldier-captures-sideways", "PIECE-13", "Past the river a Soldier captures ahead and beside.")
        .among("C*")
        .on("Pd5 nc5 ne5 nd6 nc6 nd4 Kh1 ka8")
        .reaches("d5", "c5 d6 e5")
        .allows("d5c5", "Pc5 xn");
    topic.board("river-is-for-soldiers", "PIECE-1 PIECE-11 PIECE-12", "A Pawn or Fu gains nothing past the river.")
        .among("W* J*")
        .on("Pd5 ne5 Kb1 kg8")
        .reaches("d5", "d6")
        .refuses("d5c5");
    topic.board("foot-soldiers-on-the-edge", "BOARD-1", "No capture by a foot soldier wraps around an edge.")
        .on("Pa5 Ph5 nh4 na7 na6 nh6 Kc1 ke8")
        .refuses("a5h4 h5a6");

    topic.board("double-step", "PIECE-14 MARK-3", "With + a foot soldier goes one square or two, and loses the +.")
        .on("+Pa2 +Pd2 +Ph2 +pe7 Kb1 kg8")
        .reaches("d2", "d3 d4")
        .reaches("a2", "a3 a4")
        .reaches("h2", "h3 h4")
        .allows("d2d4", "Pd4")
        .allows("d2d3", "Pd3");
    topic
        .board("double-step-needs-marker", "PIECE-14 MARK-3",
               "A foot soldier without + has no double step and never gains one.")
        .on("Pd2 Kb1 kg8")
        .refuses("d2d4")
        .allows("b1a1", "Ka1");
    topic.board("double-step-is-blocked", "PIECE-14", "Both squares of a double step must be empty.")
        .on("+Pa2 na3 +Pc2 Nc3 +Pe2 ne4 +Pg2 Ng4 Kh1 kb8")
        .reaches("e2", "e3")
        .reaches("c2", "")
        .reaches("g2", "g3")
        .refuses("a2a4 e2e4");
    topic.board("capture-loses-marker", "MARK-3", "A foot soldier that leaves its rank by a capture loses its +.")
        .among("W*")
        .on("+Pd2 ne3 Kb1 kg8")
        .allows("d2e3", "Pe3 xn")
        .unlisted();
    topic.board("capture-loses-marker", "MARK-3", "A foot soldier that leaves its rank by a capture loses its +.")
        .among("J* C*")
        .on("+Pd2 nd3 Kb1 kg8")
        .allows("d2d3", "Pd3 xn")
        .unlisted();
}

}  // namespace

void write_pieces(Topic& topic) {
    topic.board("initial", "INIT-1 BOARD-2 MOVE-6 SET-1 MOVE-4 FEEN-8 OP-3 OP-4", "A move from the initial array.")
        .on(initial_pieces)
        .allows("e2e4", "Pe4", "ongoing");
    topic
        .board("whose-piece", "MOVE-5 MOVE-3 MOVE-7 BOARD-2",
               "A move takes one of the mover's pieces to another square.")
        .on("Rd4 re5 Kb1 kg8")
        .refuses("e5e6 c3c4 d4d4")
        .unlisted();
    royal_moves(topic);
    officer_moves(topic);
    foot_soldier_moves(topic);
}

}  // namespace sanki::authoring
