#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {
namespace {

struct Attacker {
    std::string_view name;
    std::string_view rule;
    std::string_view pairings;
    std::string_view pieces;
    std::string_view attacked;
    std::string_view safe;
};

/// The royal stands on each square in turn, and a Rook far away tries a move that parries nothing.
void attacked_squares(Topic& topic) {
    for (const Attacker& attacker : std::initializer_list<Attacker>{
             {"pawn", "PIECE-11", "*W", "pd5 kh8", "c4 e4", "d4 c5 c6"},
             {"fu", "PIECE-12", "*J", "pd4 kh8", "d3", "c3 e4 d5"},
             {"soldier", "PIECE-13", "*C", "pd5 kh8", "d4", "c5 e5 e4 d6"},
             {"crossed-soldier", "PIECE-13", "*C", "pd4 kh8", "d3 c4 e4", "c3 d5"},
             {"unmoved-soldier", "PIECE-14", "**", "+pd7 kh8", "", "d5"},
             {"tokin", "PIECE-10", "*J", "td5 kh8", "c4 d4 e4 c5 e5 d6", "c6 e6 d3"},
             {"knight", "PIECE-7", "**", "nd5 Pd4 Pd6 kh8", "e3 c7", ""},
             {"rook", "PIECE-5", "**", "rd5 kh8", "g5", ""},
             {"bishop", "PIECE-6", "**", "bd5 kh8", "g2", ""},
             {"queen", "PIECE-4", "*W", "qd5 kh8", "d2 f7", "e3"},
             {"princess", "PIECE-8", "*J", "qd5 kh8", "g2 c6 e3 c7", "d4 f5"},
             {"empress", "PIECE-9", "*C", "qd5 kh8", "d2 e5 e3 c7", "e4 f7"},
             {"general", "PIECE-3 CHECK-4", "WC JC", "kd5", "d2 d8 b5 h5", "f3"},
         }) {
        const std::string rules = fmt::format("CHECK-1 CHECK-2 CHECK-3 {}", attacker.rule);
        for (const std::string_view square : words(attacker.attacked)) {
            topic
                .board(fmt::format("{}-attacks-{}", attacker.name, square), rules,
                       "The royal is attacked, and the move does nothing about it.")
                .among(attacker.pairings)
                .on(fmt::format("-K{} Ra1 {}", square, attacker.pieces))
                .refuses("a1a2");
        }
        for (const std::string_view square : words(attacker.safe)) {
            topic
                .board(fmt::format("{}-spares-{}", attacker.name, square), rules,
                       "The royal stands near an enemy that does not attack it.")
                .among(attacker.pairings)
                .on(fmt::format("K{} Ra1 {}", square, attacker.pieces))
                .allows("a1a2", "Ra2")
                .unlisted();
        }
    }
    topic.board("attack-does-not-wrap", "CHECK-1 BOARD-1", "No foot soldier attacks around an edge.")
        .on("Ka4 Rc1 ph3 ph4 ph5 ph6 kg8")
        .allows("c1c2", "Rc2")
        .unlisted();
}

void pins_and_parries(Topic& topic) {
    topic.board("pinned-on-a-file", "CHECK-3", "A pinned piece keeps to the line of the pin, and may take the pinner.")
        .on("Kd1 Rd3 rd6 kg8")
        .reaches("d3", "d2 d4 d5 d6")
        .refuses("d3e3");
    topic.board("pinned-on-a-diagonal", "CHECK-3", "A foot soldier is pinned like any piece.")
        .on("Kb1 +Pc2 bf5 kg8")
        .reaches("c2", "")
        .refuses("c2c4");
    topic.board("pinned-by-a-compound", "CHECK-3 PIECE-8", "A Queen or Princess pins along a diagonal.")
        .among("*W *J")
        .on("Kb1 Nc2 qf5 kg8")
        .refuses("c2e1");
    topic.board("pinned-by-a-compound", "CHECK-3 PIECE-9", "An Empress pins along a rank.")
        .among("*C")
        .on("Kb1 Nc1 qf1 kg8")
        .refuses("c1e2");
    topic.board("pinned-by-a-general", "CHECK-4 CHECK-3", "The only piece between a royal and a General is pinned.")
        .among("*C")
        .on("Kd1 Nd4 kd8")
        .refuses("d4f5");
    topic.board("soldier-pinned-on-a-file", "CHECK-3 PIECE-13", "A pinned Soldier may advance, but not step aside.")
        .among("C*")
        .on("Kd1 Pd5 rd8 kg7")
        .reaches("d5", "d6")
        .refuses("d5e5");
    topic.board("two-screens", "CHECK-3", "Of two pieces on the line, neither is pinned.")
        .on("Kd1 Nd3 nd5 rd7 kg8")
        .allows("d3b4", "Nb4")
        .unlisted();
    topic.board("pinned-piece-attacks", "CHECK-1", "A pinned piece still keeps the royal off the squares it attacks.")
        .on("Ke3 Rg1 ng5 kg8")
        .refuses("e3f3");
    topic.board("parries", "CHECK-3 MARK-2", "A check is met by a capture, a screen or a step, and the marker goes.")
        .on("-Kd1 Ba3 Rh3 rd6 kg8")
        .allows("a3d6", "Bd6 xr Kd1")
        .allows("h3d3", "Rd3 Kd1")
        .allows("d1c1", "Kc1")
        .refuses("d1d2");
    topic
        .board("double-step-parries", "CHECK-3 PIECE-14",
               "A double step may screen a check that a single step does not.")
        .on("-Ka4 +Pd2 rh4 kg8")
        .allows("d2d4", "Pd4 Ka4")
        .refuses("d2d3");
    topic.board("retreat-along-the-line", "CHECK-3", "The royal does not shield the square behind it.")
        .on("-Kd4 rd7 kg8")
        .refuses("d4d3");
    topic.board("double-check", "CHECK-3", "Taking or screening one of two checkers is not enough.")
        .on("-Kd1 Rc8 Rh5 rd6 nc3 kg7")
        .refuses("c8c3 h5d5")
        .allows("d1c1", "Kc1");
    topic.board("guarded-piece", "CHECK-3 CHECK-1", "The royal may not take a piece that another guards.")
        .on("Kd4 nd5 rd8 kg7")
        .refuses("d4d5");
}

void generals(Topic& topic) {
    topic.board("royals-keep-apart", "CHECK-3 PIECE-2", "No King steps next to a King, straight or diagonally.")
        .among("WW WJ JW JJ")
        .on("Kd4 Ra1 ke6")
        .refuses("d4d5 d4e5")
        .allows("d4e4", "Ke4");
    topic.board("general-keeps-off-a-king", "CHECK-3 PIECE-2", "A General may not step diagonally next to a King.")
        .among("CW CJ")
        .on("Kd4 Ra1 ke6")
        .refuses("d4d5");
    topic.board("open-line-to-a-general", "CHECK-4", "No royal steps onto an open rank or file with an enemy General.")
        .among("*C")
        .on("Kd2 Ra1 ke8")
        .refuses("d2e2");
    topic.board("open-rank-to-a-general", "CHECK-4", "Generals face each other along a rank as along a file.")
        .among("*C")
        .on("Kb4 Ra1 kh5")
        .refuses("b4b5");
    topic.board("general-checks-a-king", "CHECK-4 MARK-2", "A General checks a King from a distance.")
        .among("CW CJ")
        .on("Kd2 Ra1 ke8")
        .allows("d2e2", "Ke2 -ke8");
    topic.board("general-is-uncovered", "CHECK-4 MARK-2", "A piece that steps aside uncovers the General's check.")
        .among("CW CJ")
        .on("Kd1 Nd4 kd8")
        .allows("d4f5", "Nf5 -kd8");
    topic.board("kings-may-face", "CHECK-4", "Two Kings may stand on an open file.")
        .among("WW WJ JW JJ")
        .on("Kd1 Nd4 kd8")
        .allows("d4f5", "Nf5")
        .unlisted();
    topic.board("king-checks-a-general", "CHECK-4 MARK-2", "A King checks a General from a diagonally adjacent square.")
        .among("WC JC")
        .on("Kc4 Ra1 ke6")
        .allows("c4d5", "Kd5 -ke6");
    topic.board("general-guards", "CHECK-1 PIECE-3", "A General guards a piece from a distance.")
        .among("*C")
        .on("Kd4 ne4 ke8")
        .refuses("d4e4");
    topic.board("general-takes-a-guarded-piece", "CHECK-3 PIECE-3", "A General's distant capture must land safely.")
        .among("C*")
        .on("Kd1 nd6 bf4 kg8")
        .refuses("d1d6");
    topic.board("general-stays-on-the-line", "CHECK-3 PIECE-3", "A capture away from a checker stays on its line.")
        .among("C*")
        .on("-Kd4 nd7 rd1 kg8")
        .refuses("d4d7")
        .allows("d4d1", "Kd1 xr");
}

}  // namespace

void write_check(Topic& topic) {
    topic
        .board("check-is-marked", "MARK-2 MARK-1",
               "A move that gives check, directly or by uncovering it, marks the royal.")
        .on("Kb1 Rg1 Bg4 Ra5 kg8")
        .allows("a5a8", "Ra8 -kg8")
        .allows("g4h3", "Bh3 -kg8")
        .unlisted();
    topic.board("check-answers-check", "MARK-2", "One move clears the mover's marker and sets the opponent's.")
        .on("-Kd1 Ra3 bh5 kf8")
        .allows("a3f3", "Rf3 Kd1 -kf8")
        .unlisted();
    attacked_squares(topic);
    pins_and_parries(topic);
    generals(topic);
}

}  // namespace sanki::authoring
