#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {
namespace {

void what_may_be_dropped(Topic& topic) {
    topic
        .board("fu", "DROP-2 DROP-3 DROP-1 HIST-1 MARK-3 SET-1",
               "A Fu is dropped, without +, on any empty square short of the last rank.")
        .among("J*")
        .on("Kb1 Nc3 nf6 kg8 | 2P/")
        .allows("d2=fu", "Pd2 | P/")
        .allows("d7=fu", "Pd7 | P/")
        .allows("d1=fu", "Pd1 | P/")
        .refuses("d8=fu c3=fu f6=fu");
    topic
        .board("officers", "DROP-1 DROP-2 DROP-3 HIST-1 FEEN-7",
               "The other pieces are dropped on any rank, and do not promote.")
        .among("JJ")
        .on("Kb1 kg5 | 2RBNQ/r")
        .allows("a8=rook", "Ra8 | RBNQ/r")
        .allows("a8=bishop", "Ba8 | 2RNQ/r")
        .allows("a8=knight", "Na8 | 2RBQ/r")
        .allows("a7=knight", "Na7 | 2RBQ/r")
        .allows("a8=princess", "Qa8 | 2RBN/r")
        .refuses("a4=fu a4=chariot a4=bear a4=queen a4=empress g5=rook");
    topic.board("two-of-each", "SET-1 DROP-2 FEEN-7", "A drop is listed once, however many copies are in hand.")
        .among("JJ")
        .on("Kb1 kg8 | 2B2N2P2Q2R/")
        .allows("d4=princess", "Qd4 | 2B2N2P2RQ/");
    topic.board("names", "DROP-1", "A Fu in hand is dropped as a Fu and as nothing else.")
        .among("J*")
        .on("Kb1 kg8 | P/")
        .refuses("d4=tokin d4=pawn d4=soldier d4=rook d4=king")
        .unlisted();
    topic
        .board("opponents-tray", "DROP-1 CAPT-2",
               "Tokens in the opponent's tray are in the mover's case, but not in its hand.")
        .among("JW JC")
        .on("Kb1 Ra2 kg8 | /PR")
        .refuses("d4=fu d4=rook");
    topic.board("opponents-hand", "DROP-1", "Tokens in the opponent's hand are not the mover's.")
        .among("JJ")
        .on("Kb1 kg8 | /pr")
        .refuses("d4=fu d4=rook");
    topic.board("tray-is-inert", "DROP-1 CAPT-2", "Chess and xiongqi drop nothing.")
        .among("W* C*")
        .on("Kb1 Ra2 kg8 | pn/")
        .refuses("d4=knight d4=fu");
}

void nifu(Topic& topic) {
    topic.board("nifu", "DROP-4", "A file with a Fu of the mover's, marked or not, takes no second one.")
        .among("J*")
        .on("+Pa2 Pd4 Ph7 Kb1 kf8 | P/")
        .refuses("a5=fu d2=fu d6=fu h3=fu")
        .allows("e4=fu", "Pe4 | /");
    topic.board("nifu-exceptions", "DROP-4", "A Tokin does not close a file, nor does an enemy foot soldier.")
        .among("J*")
        .on("Td5 pe6 Kb1 kg8 | P/")
        .allows("d3=fu", "Pd3 | /")
        .allows("e3=fu", "Pe3 | /");
    topic.board("nifu-on-every-file", "DROP-4", "A Fu closes its file from any rank.")
        .among("J*")
        .on("Pa7 Pb6 Pc5 Pd4 Pe3 Pf2 +Pg2 Ph3 Kb1 kf8 | P/")
        .refuses("a1=fu b7=fu c2=fu e7=fu f3=fu g6=fu");
    topic.board("nifu-is-for-fu", "DROP-4", "Another piece may be dropped on a Fu's file.")
        .among("JJ")
        .on("Pd4 Kb1 kg8 | N/")
        .allows("d2=knight", "Nd2 | /");
}

void uchifuzume(Topic& topic) {
    const auto drop_ahead = [&](std::string_view name, std::string_view note, std::string_view pairings,
                                std::string_view pieces) -> BoardCase& {
        return topic.board(name, "DROP-5 SET-1", note).among(pairings).on(pieces);
    };
    drop_ahead("mating-fu", "A Fu may not be dropped to mate.", "J*", "Kb6 Nc6 ka8 | P/").refuses("a7=fu");
    drop_ahead("mating-fu-in-the-open", "A Fu drop may not mate in mid-board either.", "J*",
               "Kh1 Rc1 Re1 Rh6 Nb3 kd5 | P/")
        .refuses("d4=fu");
    drop_ahead("royal-escapes", "A Fu drop may check a royal that can step away.", "J*", "Kh1 Rh7 ka8 | P/")
        .allows("a7=fu", "Pa7 -ka8 | /", "ongoing");
    drop_ahead("royal-takes-the-fu", "A Fu drop may check a royal that can take it.", "J*", "Kh1 Rb2 ka8 | P/")
        .allows("a7=fu", "Pa7 -ka8 | /", "ongoing");
    drop_ahead("defender-takes-the-fu", "A Fu drop may check if another piece can take it.", "J*",
               "Kb6 Nc6 rh7 ka8 | P/")
        .allows("a7=fu", "Pa7 -ka8 | /", "ongoing");
    drop_ahead("defender-is-pinned", "The only piece that could take the Fu is pinned.", "J*", "Kb6 Rh8 bb8 ka8 | P/")
        .refuses("a7=fu");
    constexpr std::string_view diagonal = "The only flight square is diagonal, which saves a King and not a General.";
    drop_ahead("diagonal-flight", diagonal, "JW JJ", "Kh1 Nc6 ka8 | P/").allows("a7=fu", "Pa7 -ka8 | /", "ongoing");
    drop_ahead("diagonal-flight", diagonal, "JC", "Kh1 Nc6 ka8 | P/").refuses("a7=fu");
    constexpr std::string_view distant = "The only reply is a distant capture, which saves a General and not a King.";
    drop_ahead("distant-flight", distant, "JC", "Kb6 Nc6 Ng8 ka8 | P/").allows("a7=fu", "Pa7 -ka8 | /", "ongoing");
    drop_ahead("distant-flight", distant, "JW JJ", "Kb6 Nc6 Ng8 ka8 | P/").refuses("a7=fu");
    drop_ahead("fu-opens-a-flight", "The Fu screens the square that the royal flees to.", "JW JJ",
               "Kh1 Rh7 ra8 rc8 kb8 | P/")
        .allows("b7=fu", "Pb7 -kb8 | /", "ongoing");
    drop_ahead("mating-fu-on-the-other-wing", "A Fu drop may not mate on file h either.", "J*", "Kg6 Nf6 kh8 | 2P/")
        .refuses("h7=fu");
    constexpr std::string_view own_way = "The only reply is a capture that is particular to the defender's variant.";
    constexpr std::string_view in_the_open = "Kh1 Rc1 Re1 Rh6 Nb3 kd5";
    const auto defended_by = [&](std::string_view defender) {
        return fmt::format("{} {} | P/", in_the_open, defender);
    };
    drop_ahead("soldier-takes-the-fu", own_way, "JC", defended_by("pc4")).allows("d4=fu", "Pd4 -kd5 | /", "ongoing");
    drop_ahead("pawn-takes-the-fu", own_way, "JW", defended_by("pc5")).allows("d4=fu", "Pd4 -kd5 | /", "ongoing");
    drop_ahead("tokin-takes-the-fu", own_way, "JJ", defended_by("td3")).allows("d4=fu", "Pd4 -kd5 | /", "ongoing");
    drop_ahead("leap-takes-the-fu", own_way, "JJ JC", defended_by("qf5")).allows("d4=fu", "Pd4 -kd5 | /", "ongoing");
    drop_ahead("no-diagonal-defence", "A Fu or Soldier does not take the checking Fu diagonally.", "JJ JC",
               defended_by("pc5"))
        .refuses("d4=fu");
    drop_ahead("hand-is-no-defence", "No drop parries a Fu's check.", "JJ", "Kb6 Nc6 ka8 | P/r").refuses("a7=fu");

    topic.board("stalemating-fu", "DROP-5 TERM-4", "A Fu drop may stalemate.")
        .among("J*")
        .on("Kh1 Rb2 Nc5 ka8 | P/")
        .allows("a6=fu", "Pa6 | /", "stalemate");
    topic.board("pushed-fu-mates", "DROP-5 TERM-3", "A Fu on the board may mate, with another in hand.")
        .among("J*")
        .on("Kb6 Nc6 Pa6 ka8 | P/")
        .allows("a6a7", "Pa7 -ka8", "checkmate");
    topic.board("other-drops-mate", "DROP-5 TERM-3", "Any other drop may mate, on the same square too.")
        .among("JJ")
        .on("Kb6 Nc6 ka8 | PRBNQ/")
        .allows("a7=rook", "Ra7 -ka8 | PBNQ/", "checkmate")
        .allows("b7=bishop", "Bb7 -ka8 | PRNQ/", "checkmate")
        .allows("c7=knight", "Nc7 -ka8 | PRBQ/", "checkmate")
        .allows("c7=princess", "Qc7 -ka8 | PRBN/", "checkmate");
}

}  // namespace

void write_drops(Topic& topic) {
    what_may_be_dropped(topic);
    nifu(topic);
    uchifuzume(topic);
    topic.board("interposing", "DROP-6 CHECK-3 MARK-2", "In check, a drop must screen the royal.")
        .among("J*")
        .on("-Kd1 rd6 kg8 | P/")
        .allows("d3=fu", "Pd3 Kd1 | /")
        .refuses("e3=fu d7=fu");
    topic.board("interposing-an-officer", "DROP-6 CHECK-3", "In check, any drop must screen the royal.")
        .among("JJ")
        .on("-Kd1 bh5 kg8 | N/")
        .allows("f3=knight", "Nf3 Kd1 | /")
        .refuses("f4=knight");
    topic.board("screening-a-general", "DROP-6 CHECK-4", "A drop screens a General's check.")
        .among("JC")
        .on("-Kd1 kd8 | P/")
        .allows("d7=fu", "Pd7 Kd1 -kd8 | /")
        .refuses("e3=fu");
}

}  // namespace sanki::authoring
