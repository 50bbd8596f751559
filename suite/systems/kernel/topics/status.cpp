#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {
namespace {

void mates(Topic& topic) {
    constexpr std::string_view mated = "-Kh1 ra1 nb3 rc2 kd8";
    const auto mated_with = [&](std::string_view more) { return fmt::format("{} {}", mated, more); };
    topic.board("mate", "TERM-3 TERM-1 OP-5", "In check with no legal move.")
        .on(mated)
        .is("checkmate")
        .reaches("h1", "");
    topic.board("mate-by-a-general", "TERM-3 CHECK-4", "A General's distant check can mate.")
        .among("WC JC")
        .on("-Kh1 kh8 rg8")
        .is("checkmate");
    topic.board("mating-move", "TERM-3 OP-4", "A move reports the mate that it gives.")
        .on(mate_in_one)
        .allows("a1a8", "Ra8 -kh8", "checkmate")
        .unlisted();
    topic.board("screen-saves", "TERM-6 TERM-3", "A check that can be screened is no mate.")
        .on(mated_with("Nh3"))
        .is("ongoing");
    constexpr std::string_view unguarded = "The checker is unguarded, and a General can take it from afar.";
    topic.board("distant-checker", "TERM-3 PIECE-3", unguarded).among("C*").on("-Kh1 ra1 rc2 kd8").is("ongoing");
    topic.board("distant-checker", "TERM-3 PIECE-2", unguarded).among("W* J*").on("-Kh1 ra1 rc2 kd8").is("checkmate");
    topic.board("promotion-saves", "TERM-3 PROMO-1", "The only legal move is a promotion.")
        .on("-Kh8 ra8 nb6 rf7 Pe7 kd1")
        .is("ongoing");
    topic.board("double-step-saves", "TERM-3 PIECE-14", "The only legal move is a double step.")
        .on("-Kh4 ra4 nb6 rb5 rb3 +Pe2 kd8")
        .is("ongoing");
    topic.board("sidestep-saves", "TERM-3 PIECE-13", "The only legal move is a Soldier's sideways step.")
        .among("C*")
        .on("-Kh1 rh8 ng6 rg2 nf4 Pg5 kd8")
        .is("ongoing");
    topic.board("drop-saves", "TERM-3 DROP-6", "The only legal moves are drops.")
        .among("J*")
        .on(mated_with("| P/"))
        .is("ongoing");
    topic.board("last-rank-bars-the-drop", "TERM-3 DROP-3", "The Fu in hand may not be dropped where it would screen.")
        .among("J*")
        .on("-Kh8 ra8 rc7 kd1 | P/")
        .is("checkmate");
    topic
        .board("nifu-bars-the-drop", "TERM-3 DROP-4",
               "The Fu in hand may not be dropped on the file where it would screen.")
        .among("J*")
        .on("-Kh1 rf1 rc2 Pg5 kd8 | P/")
        .is("checkmate");
    for (const auto& [name, hand] : {std::pair("first", "2PN"), {"last", "2NP"}}) {
        topic
            .board(fmt::format("barred-fu-{}-in-hand", name), "TERM-3 DROP-3 DROP-6",
                   "The Fu may not be dropped where it would screen, but the Knight beside it in the hand may.")
            .among("JJ")
            .on(fmt::format("-Kh8 ra8 rc7 kd1 | {}/", hand))
            .is("ongoing");
    }
    topic.board("uchifuzume-bars-the-drop", "TERM-3 DROP-5 DROP-6", "The only drop that screens would mate.")
        .among("JC")
        .on("-Ka6 ka8 rb8 | P/")
        .is("checkmate")
        .refuses("a7=fu");
    topic
        .board("opponents-tray-saves-nobody", "TERM-3 DROP-1 CAPT-2",
               "The opponent's tray gives the mated side no drop.")
        .among("JW JC")
        .on(mated_with("| /RP"))
        .is("checkmate");
    topic.board("opponents-hand-saves-nobody", "TERM-3 DROP-1", "The opponent's hand gives the mated side no drop.")
        .among("*J")
        .on(mated_with("| /p"))
        .is("checkmate");
    topic.board("own-tray-saves-nobody", "TERM-3 CAPT-2", "Its own tray gives the mated side no drop.")
        .among("W* C*")
        .on(mated_with("| rp/"))
        .is("checkmate");
    topic.board("king-mates-general", "TERM-3 TERM-1 DEAD-4 STATUS-5", "A mate with bare royals stands.")
        .among("CW CJ")
        .on("-Ka1 kb2")
        .is("checkmate");
}

void stalemates(Topic& topic) {
    constexpr std::string_view cornered = "Kh1 rg8 ra2 kd8";
    const auto cornered_with = [&](std::string_view more) { return fmt::format("{} {}", cornered, more); };
    topic.board("stalemate", "TERM-4 SET-3", "Not in check, and every move is into check.")
        .on(cornered)
        .is("stalemate");
    topic.board("stalemating-move", "TERM-4 OP-4", "A move reports the stalemate that it gives.")
        .on(stalemate_in_one)
        .allows("a6a7", "Ra7", "stalemate")
        .unlisted();
    topic.board("pinned-piece", "TERM-4 CHECK-3", "The only other piece is pinned.")
        .on(cornered_with("Nf3 bd5"))
        .is("stalemate");
    topic.board("drop-is-a-move", "TERM-4 DROP-1", "A side that can drop is not stalemated.")
        .among("J*")
        .on(cornered_with("| P/"))
        .is("ongoing");
    topic.board("tray-is-no-move", "TERM-4 DROP-1", "The opponent's tray gives no move.")
        .among("JW JC")
        .on(cornered_with("| /P"))
        .is("stalemate");
    topic.board("own-tray-is-no-move", "TERM-4 CAPT-2", "An inert tray gives no move.")
        .among("W* C*")
        .on(cornered_with("| p/"))
        .is("stalemate");
    constexpr std::string_view blocked = "A Knight stands ahead of the foot soldier, which stops only a Pawn.";
    topic.board("blocked-foot-soldier", "TERM-4 PIECE-11", blocked)
        .among("W*")
        .on(cornered_with("Pe5 ne6"))
        .is("stalemate");
    topic.board("blocked-foot-soldier", "TERM-6", blocked).among("J* C*").on(cornered_with("Pe5 ne6")).is("ongoing");
    constexpr std::string_view outranks = "Stalemate outranks dead material.";
    topic.board("stalemate-before-dead", "TERM-1 TERM-4", outranks).among("WW").on("Ka1 kb3 be4").is("stalemate");
    topic.board("stalemate-before-dead", "TERM-1 TERM-4", outranks).among("CC").on("Ka1 kb2").is("stalemate");
}

void no_moves(Topic& topic) {
    const auto walled_in = [](std::string_view more) {
        return fmt::format("Ka8 Rb8 Rc8 Rd8 Re8 Rf8 Rg8 Rh8 Pa7 Pb7 Pc7 Pd7 Pe7 Pf7 Pg7 Ph7 kh1 {}", more);
    };
    topic.board("nomove", "TERM-2 SET-3", "No piece has even a pseudo-legal move.").on(walled_in("")).is("nomove");
    topic.board("nomove-in-check", "TERM-2 TERM-1 STATUS-4", "With no pseudo-legal move, check is not mate.")
        .on(walled_in("-Ka8 nb6"))
        .is("nomove");
    topic.board("nomove-by-a-move", "TERM-2 OP-4", "A move reports the nomove that it gives, in check.")
        .on(nomove_in_one)
        .allows("c5b3", "Nb3 -ka1", "nomove")
        .unlisted();
    topic.board("one-pseudo-legal-move", "TERM-3 SET-3", "One useless move turns nomove into mate.")
        .on(walled_in("-Ka8 nb6 Pe4"))
        .is("checkmate");
    topic.board("pseudo-legal-drop", "TERM-3 SET-3", "A useless drop turns nomove into mate.")
        .among("J*")
        .on(walled_in("-Ka8 nb6 Bh7 Pg6 | P/"))
        .is("checkmate");
    topic.board("nifu-everywhere", "TERM-2 SET-3 DROP-4", "A Fu that no file can take is no pseudo-legal move.")
        .among("J*")
        .on(walled_in("-Ka8 nb6 | P/"))
        .is("nomove");
    topic.board("tray-is-not-pseudo-legal", "TERM-2 SET-3", "An inert tray is no pseudo-legal move.")
        .among("W* C*")
        .on(walled_in("| r/"))
        .is("nomove");
    topic.board("only-en-passant", "SET-3 EP-1", "En passant is the only pseudo-legal move.")
        .among("W*")
        .on(walled_in("Bd8 .d7 Pe5 ne6 -pd5"))
        .is("ongoing");
    topic.board("only-a-drop", "SET-3 DROP-1", "The only moves are drops.")
        .among("JJ")
        .on(walled_in("| N/"))
        .is("ongoing");
}

void dead_positions(Topic& topic) {
    struct Material {
        std::string_view name, note, others, dead_in, alive_in;
    };
    constexpr std::string_view rules = "TERM-5 DEAD-1 DEAD-2 DEAD-3 DEAD-4";
    for (const Material& material : std::initializer_list<Material>{
             {"bare-royals", "Bare royals are dead except in ogi against ogi.", "", "** -JJ", "JJ"},
             {"own-knight", "One Knight is dead in chess against chess only.", "Nd4", "WW", "** -WW"},
             {"other-knight", "One Knight is dead in chess against chess only.", "nd4", "WW", "** -WW"},
             {"own-bishop", "One Bishop is dead in chess against chess only.", "Bd4", "WW", "** -WW"},
             {"other-bishop", "One Bishop is dead in chess against chess only.", "bd4", "WW", "** -WW"},
             {"like-bishops", "Bishops of one colour are dead in chess against chess only.", "Bd4 be5", "WW", "** -WW"},
             {"many-like-bishops", "Any number of Bishops of one colour is dead.", "Bd4 Bc3 be5 bh2", "WW", ""},
             {"light-bishops", "Bishops on light squares are dead as on dark ones.", "Bd5 bh1", "WW", ""},
             {"two-like-bishops", "One side's two Bishops of one colour are dead.", "Bd4 Bf4", "WW", ""},
             {"unlike-bishops", "Bishops on both colours are not dead.", "Bd4 bd5", "", "WW"},
             {"unlike-bishops-on-a-rank", "Bishops on both colours are not dead.", "Bd4 Be4", "", "WW"},
             {"one-odd-bishop", "One Bishop of the other colour is enough.", "Bd4 be5 bh5", "", "WW"},
             {"two-knights", "Two Knights are not dead.", "Nd4 Nf4", "", "**"},
             {"knight-each", "A Knight on each side is not dead.", "Nd4 nf4", "", "**"},
             {"knight-and-bishop", "Knight against Bishop is not dead.", "Nd4 bg4", "", "**"},
             {"foot-soldier", "One foot soldier is not dead.", "pd4", "", "**"},
             {"blocked-pawns", "A blocked structure is not detected.", "Pd4 pd5", "", "WW"},
             {"rook", "One Rook is not dead.", "Rd4", "", "**"},
             {"compound", "One Queen, Princess or Empress is not dead.", "Qd4", "", "**"},
             {"tokin", "One Tokin is not dead.", "Td4", "", "J*"},
             {"own-tray", "An inert tray keeps no game alive.", "| 2pr/", "W* C*", ""},
             {"other-tray", "An inert tray keeps no game alive.", "| /2PR", "*W *C", ""},
             {"knight-and-trays", "Chess against chess ignores the trays.", "Nd4 | q/R", "WW", ""},
             {"own-fu-in-hand", "A Fu in hand keeps the game alive.", "| P/", "", "J*"},
             {"other-fu-in-hand", "A Fu in hand keeps the game alive, whoever is to move.", "| /p", "", "*J"},
         }) {
        const std::string pieces = fmt::format("Kc1 kf8 {}", material.others);
        topic.board(material.name, rules, material.note).among(material.dead_in).on(pieces).is("insufficient");
        topic.board(material.name, rules, material.note).among(material.alive_in).on(pieces).is("ongoing");
    }
    topic.board("dead-but-playable", "SET-2", "A dead position still lists its moves, and they still apply.")
        .among("** -JJ")
        .on("Kc1 kf8")
        .allows("c1c2", "Kc2", "insufficient");
    topic.board("last-piece-falls", "TERM-5 CAPT-2", "Taking the last piece into a tray kills the game.")
        .among("W* C*")
        .on("Kd4 nd5 kh8")
        .allows("d4d5", "Kd5 xn", "insufficient")
        .unlisted();
    topic
        .board("last-piece-falls", "DEAD-4 DEAD-2 CAPT-4",
               "Taking the last piece into an ogi hand does not kill the game.")
        .among("J*")
        .on("Kd4 nd5 kh8")
        .allows("d4d5", "Kd5 xn", "ongoing")
        .unlisted();
    topic.board("underpromotion", "DEAD-1 PROMO-2", "Promotion to a minor piece kills a chess game.")
        .among("WW")
        .on("Pc7 Kb1 kg5")
        .allows("c7c8=knight", "Nc8", "insufficient")
        .unlisted();
}

}  // namespace

void write_status(Topic& topic) {
    mates(topic);
    stalemates(topic);
    no_moves(topic);
    dead_positions(topic);
}

}  // namespace sanki::authoring
