#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {

void write_promotion(Topic& topic) {
    constexpr std::string_view on_the_seventh = "Pc7 Kb1 kg5 rh6";
    topic.board("chess", "PROMO-2 PROMO-1 PROMO-5 HIST-1 SET-1", "A Pawn must name one of four chess pieces.")
        .among("W*")
        .on(on_the_seventh)
        .allows("c7c8=queen", "Qc8")
        .allows("c7c8=rook", "Rc8")
        .allows("c7c8=bishop", "Bc8")
        .allows("c7c8=knight", "Nc8")
        .refuses("c7c8 c7c8=king c7c8=pawn c7c8=chariot c7c8=bear c7c8=empress c7c8=princess c7c8=fu");
    topic.board("xiongqi", "PROMO-2 PROMO-1 PROMO-5 HIST-1 SET-1", "A Soldier must name one of four xiongqi pieces.")
        .among("C*")
        .on(on_the_seventh)
        .allows("c7c8=empress", "Qc8")
        .allows("c7c8=chariot", "Rc8")
        .allows("c7c8=bear", "Bc8")
        .allows("c7c8=knight", "Nc8")
        .refuses("c7c8 c7c8=general c7c8=soldier c7c8=queen c7c8=rook c7c8=bishop c7c8=princess");
    topic.board("ogi", "PROMO-3 PROMO-1 PROMO-5 HIST-1", "A Fu becomes a Tokin, which is not named.")
        .among("J*")
        .on(on_the_seventh)
        .allows("c7c8", "Tc8")
        .refuses("c7c8=tokin c7c8=fu c7c8=rook c7c8=princess");

    constexpr std::string_view whole_rank = "Pa7 Pb7 Pc7 Pd7 Pe7 Pf7 Pg7 Ph7 Kb1 kg4";
    topic.board("every-file", "PROMO-2 SET-1", "Promotion is listed on every file.")
        .among("W* C*")
        .on(whole_rank)
        .allows("h7h8=knight", "Nh8");
    topic.board("every-file", "PROMO-3 SET-1", "Promotion is listed on every file.")
        .among("J*")
        .on(whole_rank)
        .allows("h7h8", "Th8");
    topic.board("new-piece-bars-castling", "MARK-7 PROMO-1", "The new piece stands in the opponent's castling path.")
        .among("C*")
        .on("Pb7 Kb1 +ra8 ke8 +rh8")
        .allows("b7b8=knight", "Nb8 -ra8")
        .unlisted();
    topic.board("promotion-takes-a-right", "CAPT-1 PROMO-3", "A Fu promotes as it takes a Rook that could castle.")
        .among("J*")
        .on("Ph7 Kb1 +ra8 ke8 +rh8")
        .allows("h7h8", "Th8 xr")
        .unlisted();
    topic.board("promotion-mates", "TERM-3 PROMO-2", "The status is that of the board with the new piece.")
        .among("WW WJ")
        .on("Pc7 Rb7 Kb1 kh8 +ph7 +pg7")
        .allows("c7c8=rook", "Rc8 -kh8", "checkmate")
        .unlisted();
    topic
        .board("by-capture", "PROMO-1 PROMO-2 CAPT-2 SET-1",
               "A Pawn promotes as it captures, and not through a blocker.")
        .among("W*")
        .on("Pb7 nb8 na8 nc8 Kd1 kg5")
        .allows("b7a8=rook", "Ra8 xn")
        .refuses("b7c8 b7b8=queen");
    topic.board("by-capture", "PROMO-1 PROMO-2 CAPT-2", "A Soldier promotes as it captures.")
        .among("C*")
        .on("Ph7 nh8 Kd1 ka5")
        .allows("h7h8=chariot", "Rh8 xn")
        .refuses("h7h8");
    topic.board("by-capture", "PROMO-1 PROMO-3 CAPT-1", "A Fu promotes as it captures.")
        .among("J*")
        .on("Pa7 na8 Kd1 kg5")
        .allows("a7a8", "Ta8 xn");

    topic.board("new-piece-checks", "MARK-2 PROMO-2", "It is the new piece that gives check.")
        .among("W* C*")
        .on("Pc7 Rh2 Kb1 ke7")
        .allows("c7c8=knight", "Nc8 -ke7")
        .unlisted();
    topic.board("new-piece-checks", "MARK-2 PROMO-3", "It is the new piece that gives check.")
        .among("J*")
        .on("Pc7 Kb1 kd8")
        .allows("c7c8", "Tc8 -kd8")
        .unlisted();
    topic.board("pinned", "CHECK-3 PROMO-1", "A pinned foot soldier does not promote.")
        .among("W* C*")
        .on("Ka7 Pc7 rh7 kg5")
        .refuses("c7c8=knight");
    topic.board("pinned", "CHECK-3 PROMO-1", "A pinned foot soldier does not promote.")
        .among("J*")
        .on("Ka7 Pc7 rh7 kg5")
        .refuses("c7c8");
    topic.board("free-choice", "PROMO-2", "The choice does not depend on what is on the board or was captured.")
        .among("W* C*")
        .on("Pc7 Na1 Na2 Qa3 Kb1 kg5 | n/")
        .allows("c7c8=knight", "Nc8");

    topic.board("no-zone", "PROMO-1 PROMO-4", "Nothing promotes short of the last rank.")
        .on("Pc6 Pe5 Kb1 kh8")
        .allows("c6c7", "Pc7")
        .refuses("c6c7=knight");
    topic.board("sideways-on-the-seventh", "PROMO-1 PROMO-4", "A Soldier's sideways step does not promote.")
        .among("C*")
        .on(on_the_seventh)
        .allows("c7d7", "Pd7")
        .refuses("c7d7=empress")
        .unlisted();
    topic.board("officers-stay", "PROMO-1", "No other piece promotes on the last rank.")
        .among("J*")
        .on("Ra7 Bb7 Nd6 Qf7 Th7 Kb1 kc3")
        .allows("a7a8", "Ra8")
        .allows("b7c8", "Bc8")
        .allows("d6c8", "Nc8")
        .allows("f7g8", "Qg8")
        .allows("h7h8", "Th8");
    topic.board("officers-stay", "PROMO-1", "No other piece promotes on the last rank.")
        .among("W* C*")
        .on("Ra7 Bb7 Nd6 Kb1 kc3")
        .allows("a7a8", "Ra8")
        .allows("b7c8", "Bc8")
        .allows("d6c8", "Nc8");
    topic.board("needless-actor", "PROMO-4", "A move that does not promote names nobody, not even the piece itself.")
        .on("Nd6 nf7 Kb1 kg5")
        .refuses("d6c8=knight d6f7=knight b1c1=zzz")
        .unlisted();
}

}  // namespace sanki::authoring
