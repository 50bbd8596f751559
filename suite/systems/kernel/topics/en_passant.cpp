#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {
namespace {

void en_passant_captures(Topic& topic) {
    topic.board("pawn", "EP-1 EP-2 HIST-1 CAPT-1", "A Pawn takes any marked foot soldier beside it, from either side.")
        .among("W*")
        .on("Pc5 Pe5 -pd5 pf5 Kb1 kg8")
        .allows("e5d6", "Pd6 .d5 xp")
        .allows("c5d6", "Pd6 .d5 xp")
        .refuses("e5f6 e5d6=queen");
    topic.board("soldier", "EP-2 EP-1 EP-3 CAPT-1", "A Soldier takes by stepping sideways onto the skipped square.")
        .among("C*")
        .on("Pc6 Pe6 -pd5 pf5 Kb1 kg8")
        .allows("e6d6", "Pd6 .d5 xp")
        .allows("c6d6", "Pd6 .d5 xp")
        .allows("e6f6", "Pf6 pd5");
    topic.board("on-the-edge", "EP-1 BOARD-1", "En passant works on an edge file, and not around it.")
        .among("W*")
        .on("Pb5 Ph5 -pa5 Kc1 ke8")
        .allows("b5a6", "Pa6 .a5 xp")
        .refuses("h5a6");
    topic.board("on-the-edge", "EP-1 BOARD-1", "En passant works on an edge file, and not around it.")
        .among("C*")
        .on("Pg6 Pa6 -ph5 Kc1 ke8")
        .allows("g6h6", "Ph6 .h5 xp")
        .refuses("a6h6");
    topic
        .board("opens-a-file-on-the-castling-path", "MARK-1 MARK-7 EP-1", "Rooks are marked anew after en passant too.")
        .among("WW WC")
        .on("Pf5 -pg5 rf8 ka8 Ke1 +Rh1")
        .allows("f5g6", "Pg6 .g5 xp -Rh1")
        .unlisted();
    for (const std::string_view files : {"ab", "bc", "de", "ef", "fg", "gh", "hg", "gf"}) {
        const auto on_files = [&](std::string_view pairings, char rank) {
            topic
                .board(fmt::format("from-file-{}-to-{}", files[0], files[1]), "EP-1 EP-2",
                       "En passant works between any two neighbouring files.")
                .among(pairings)
                .on(fmt::format("P{}{} -p{}5 Kc1 ke8", files[0], rank, files[1]))
                .allows(fmt::format("{}{}{}6", files[0], rank, files[1]), fmt::format("P{0}6 .{0}5 xp", files[1]))
                .unlisted();
        };
        on_files("WW", '5');
        on_files("CC", '6');
    }
    topic.board("unmarked", "EP-3 EP-2", "Without the marker nobody steps diagonally behind a foot soldier.")
        .on("Pe5 pd5 Kb1 kg8")
        .refuses("e5d6");
    topic
        .board("soldier-beside-the-victim", "EP-2 PIECE-13",
               "A Soldier has no diagonal capture, and takes a neighbour in place.")
        .among("C*")
        .on("Pc6 Pe5 -pd5 Kb1 kg8")
        .refuses("e5d6")
        .allows("e5d5", "Pd5 xp");
    topic.board("pawn-beside-the-square", "EP-2", "A Pawn has no sideways capture.")
        .among("W*")
        .on("Pc6 Pe5 -pd5 Kb1 kg8")
        .refuses("c6d6");
    topic
        .board("officer-takes-nothing", "EP-1 MARK-5",
               "Another piece on the skipped square takes nothing, and the marker goes.")
        .among("W* C*")
        .on("Pc6 Pe5 Bb4 -pd5 Kb1 kg8")
        .allows("b4d6", "Bd6 pd5")
        .unlisted();
    struct Mimic {
        std::string_view name, pairing, soldier, piece, square;
    };
    for (const auto& [name, pairing, soldier, piece, square] : std::initializer_list<Mimic>{
             {"bishop", "WW", "Pc5", "B", "e5"}, {"queen", "WW", "Pc5", "Q", "e5"}, {"rook", "CC", "Pc6", "R", "e6"}}) {
        topic
            .board(fmt::format("{}-steps-like-a-capturer", name), "EP-1",
                   "Only a foot soldier takes en passant, though another piece makes the same step.")
            .among(pairing)
            .on(fmt::format("{} {}{} -pd5 Kb1 kg8", soldier, piece, square))
            .allows(fmt::format("{}d6", square), fmt::format("{}d6 pd5", piece))
            .unlisted();
    }
    topic.board("marker-expires", "MARK-5", "The marker lasts for one reply, whatever that is.")
        .among("W* C*")
        .on("Pc6 Pe5 -pd5 +Pa2 Ke1 +Rh1 kb8")
        .allows("e1g1", "Kg1 Rf1 .h1 pd5")
        .allows("a2a4", "Pa4 pd5")
        .allows("e5e6", "Pe6 pd5")
        .unlisted();
    topic.board("victim-uncovers-check", "EP-1 MARK-2", "Lifting the victim uncovers a check.")
        .among("W*")
        .on("Pe5 -pd5 Bb3 Kb1 kg8")
        .allows("e5d6", "Pd6 .d5 xp -kg8")
        .unlisted();
    topic.board("victim-uncovers-check", "EP-3 MARK-2", "Lifting the victim uncovers a check.")
        .among("C*")
        .on("Pe6 -pd5 Ra5 Kb1 kh5")
        .allows("e6d6", "Pd6 .d5 xp -kh5")
        .unlisted();
    topic
        .board("one-capturer-is-pinned", "CHECK-3 EP-3", "The marker stands for one capturer, and the other is pinned.")
        .among("W*")
        .on("Pc5 Pe5 -pd5 re8 Ke1 kg7")
        .refuses("e5d6")
        .allows("c5d6", "Pd6 .d5 xp");
    topic
        .board("one-capturer-is-pinned", "CHECK-3 EP-3", "The marker stands for one capturer, and the other is pinned.")
        .among("C*")
        .on("Pc6 Pe6 -pd5 re8 Ke1 kg7")
        .refuses("e6d6")
        .allows("c6d6", "Pd6 .d5 xp");
}

/// The foot soldier that has just double-stepped gives check, and taking it is the only answer.
void en_passant_escapes(Topic& topic) {
    struct Escape {
        std::string_view pairings, pieces, move, royal;
    };
    for (const auto& [pairings, pieces, move, royal] : std::initializer_list<Escape>{
             {"WW", "-Kh4 Ph5 -pg5 rg8 rg1 ra3 ka8", "h5g6", "Kh4"},
             {"WJ WC", "-Kh4 Pg5 -ph5 rg1 ra3 nf6 ne6 ka8", "g5h6", "Kh4"},
             {"CW", "-Kh4 Ph6 -pg5 rg1 ra3 nf6 ka8", "h6g6", "Kh4"},
             {"CJ CC", "-Kh4 Pg6 -ph5 rg1 ra3 nf6 ka8", "g6h6", "Kh4"},
         }) {
        const std::string_view to = move.substr(2);
        topic.board("only-escape", "EP-3 CHECK-3 TERM-3", "Taking the checker en passant is the only way out of mate.")
            .among(pairings)
            .on(pieces)
            .is("ongoing")
            .allows(move, fmt::format("P{} .{}5 xp {}", to, to[0], royal));
    }
}

void en_passant_markers(Topic& topic) {
    const auto double_step = [&](std::string_view name, std::string_view note, std::string_view pieces,
                                 std::string_view changes, std::string_view pairings) {
        topic.board(name, "MARK-4 EP-2", note)
            .among(pairings)
            .on(fmt::format("+Pd2 {}", pieces))
            .allows("d2d4", changes)
            .unlisted();
    };
    constexpr std::string_view pawn_note = "Of the foot soldiers beside a double step, only a Pawn makes it marked.";
    double_step("neighbour-on-the-left", pawn_note, "pc4 Kh1 kg8", "-Pd4", "*W");
    double_step("neighbour-on-the-right", pawn_note, "pe4 Kh1 kg8", "-Pd4", "*W");
    double_step("neighbour-on-the-right", pawn_note, "pe4 Kh1 kg8", "Pd4", "*J *C");
    constexpr std::string_view soldier_note = "Of those beside the skipped square, only a Soldier makes it marked.";
    double_step("passing-on-the-left", soldier_note, "pc3 Kh1 kg8", "-Pd4", "*C");
    double_step("passing-on-the-right", soldier_note, "pe3 Kh1 kg8", "-Pd4", "*C");
    double_step("passing-on-the-right", soldier_note, "pe3 Kh1 kg8", "Pd4", "*W *J");
    double_step("officers-nearby", "Only a foot soldier can take en passant.", "re3 be4 Kg1 kh8", "Pd4", "**");
    double_step("tokin-nearby", "A Tokin does not take en passant.", "te4 tc3 Kh1 kg8", "Pd4", "*J");
    double_step("friends-nearby", "The mover's own foot soldiers do not count.", "Pe4 Pc3 Kh1 kg8", "Pd4", "**");

    constexpr std::string_view pinned = "There is no marker if the capture would leave the capturer in check.";
    double_step("capturer-is-pinned", pinned, "pe4 Re1 Kh1 ke8", "Pd4", "*W");
    double_step("capturer-is-pinned", pinned, "pe3 Re1 Kh1 ke8", "Pd4", "*C");
    double_step("capturer-is-pinned-by-a-general", pinned, "pe4 Ke1 ke8", "Pd4", "CW");
    double_step("capturer-is-pinned-by-a-general", pinned, "pe3 Ke1 ke8", "Pd4", "CC");
    double_step("rank-would-open", pinned, "pe4 Ra4 Kg1 kh4", "Pd4", "*W");
    double_step("check-is-uncovered", pinned, "pe4 pc3 Ra2 Kb1 kh2", "Pd4 -kh2", "*W *C");
    constexpr std::string_view free = "The marker is set if one capture would be legal.";
    double_step("one-of-two-is-pinned", free, "pc4 pe4 Rc1 Kh1 kc8", "-Pd4", "*W");
    double_step("the-other-of-two-is-pinned", free, "pc4 pe4 Re1 Kh1 ke8", "-Pd4", "*W");
    double_step("one-of-two-is-pinned", free, "pc3 pe3 Rc1 Kh1 kc8", "-Pd4", "*C");
    double_step("the-other-of-two-is-pinned", free, "pc3 pe3 Re1 Kh1 ke8", "-Pd4", "*C");
    double_step("capture-along-the-pin", free, "pe4 Bb1 Kg1 kh7", "-Pd4", "*W");
    double_step("capture-along-the-pin", free, "pe3 Ra3 Kg1 kh3", "-Pd4", "*C");
    double_step("checker-can-be-taken", free, "pe4 pe3 Kh1 kc5", "-Pd4 -kc5", "WW WC");
    double_step("checker-can-be-taken", free, "pe4 pe3 Kh1 kd5", "-Pd4 -kd5", "JW JC CW CC");

    topic.board("single-step", "MARK-4", "A single step to the same square is never marked.")
        .on("Pd3 pe4 pc3 Kh1 kg8")
        .allows("d3d4", "Pd4")
        .unlisted();
    topic.board("marker-on-the-edge", "MARK-4 BOARD-1", "A neighbour counts on an edge file, and not around it.")
        .among("*W *C")
        .on("+Pa2 +Ph2 pg4 pg3 Kd1 ke8")
        .allows("h2h4", "-Ph4")
        .unlisted();
    topic.board("marker-does-not-wrap", "MARK-4 BOARD-1", "A foot soldier on the far edge is no neighbour.")
        .on("+Pa2 ph2 ph3 ph4 Kd1 ke8")
        .allows("a2a4", "Pa4")
        .unlisted();
    topic.board("marker-replaces-marker", "MARK-4 MARK-5", "A double step in reply takes the marker over.")
        .among("WW WC CW CC")
        .on("Pc6 Pe5 -pd5 +Pa2 pb4 pb3 Kh1 kg8")
        .allows("a2a4", "-Pa4 pd5")
        .unlisted();
}

}  // namespace

void write_en_passant(Topic& topic) {
    en_passant_captures(topic);
    en_passant_escapes(topic);
    en_passant_markers(topic);
}

}  // namespace sanki::authoring
