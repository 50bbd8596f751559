#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {

void write_captures(Topic& topic) {
    const auto each_victim = [&](std::string_view name, std::string_view rules, std::string_view note,
                                 std::string_view pairings) {
        topic.board(name, rules, note)
            .among(pairings)
            .on("Rd4 nd2 bb4 qf4 +pd7 Kh1 ka8")
            .unlisted()
            .allows("d4d2", "Rd2 xn")
            .allows("d4b4", "Rb4 xb")
            .allows("d4f4", "Rf4 xq")
            .allows("d4d7", "Rd7 xp");
    };
    each_victim("into-the-tray", "CAPT-2 CAPT-1 HIST-1 FEEN-5", "Chess and xiongqi keep a victim in its own case.",
                "W* C*");
    each_victim("changing-sides", "CAPT-3 CAPT-1 HIST-1", "Between ogi sides a victim changes case.", "JJ");
    each_victim("always-a-fu", "CAPT-4 CAPT-1 HIST-1", "Ogi gets a Fu for any foreign victim.", "JW JC");

    topic.board("tokin-reverts", "CAPT-1", "A Tokin reaches any hand as a Fu.")
        .among("*J")
        .on("Rd4 td6 Kh1 ka8")
        .allows("d4d6", "Rd6 xt")
        .unlisted();
    topic
        .board("rook-loses-its-right", "CAPT-1 MARK-6",
               "A Rook reaches the hand without its prefix, and the other keeps its own.")
        .on("Bd4 +ra8 ke8 +rh8 Kb1")
        .allows("d4h8", "Bh8 xr")
        .unlisted();
    topic.board("count-grows", "CAPT-2 FEEN-7 FEEN-6", "A second copy gets a count and moves to the front of the hand.")
        .among("W* C*")
        .on("Rd4 rd6 Kh1 ka8 | bnr/")
        .allows("d4d6", "Rd6 | 2rbn/")
        .unlisted();
    topic.board("count-grows", "CAPT-3 FEEN-7 FEEN-6", "Equal counts are ordered by letter.")
        .among("JJ")
        .on("Rd4 nd6 Kh1 ka8 | 2RBNQ/2pb")
        .allows("d4d6", "Rd6 | 2N2RBQ/2pb")
        .unlisted();
    constexpr std::string_view new_letter = "A letter that is new to a hand takes its place among the others.";
    topic.board("new-letter-is-sorted", "FEEN-7 CAPT-2", new_letter)
        .among("W* C*")
        .on("Rd4 nd6 Kh1 ka8 | br/")
        .allows("d4d6", "Rd6 | bnr/")
        .unlisted();
    topic.board("new-letter-is-sorted", "FEEN-7 CAPT-3", new_letter)
        .among("JJ")
        .on("Rd4 nd6 Kh1 ka8 | BR/")
        .allows("d4d6", "Rd6 | BNR/")
        .unlisted();
    topic
        .board("count-reaches-ten", "FEEN-7 FEEN-5 CAPT-2",
               "Counts are ordered as numbers, so 10 comes before 9 and 2.")
        .among("W* C*")
        .on("Rd4 pd6 Kh1 ka8 | 9n9p2b/")
        .allows("d4d6", "Rd6 | 10p9n2b/")
        .unlisted();
    topic.board("count-passes-ten", "FEEN-5 CAPT-4", "A count of two digits is read, and grows.")
        .among("J*")
        .on("Rd4 pd6 Kh1 ka8 | 12P/")
        .allows("d4d6", "Rd6 | 13P/")
        .unlisted();
    topic.board("more-than-a-set", "CAPT-2", "A tray may hold more of a piece than a side starts with.")
        .among("W* C*")
        .on("Rd4 qd6 nf4 Kh1 ka8 | 2nq/")
        .allows("d4d6", "Rd6 | 2n2q/")
        .allows("d4f4", "Rf4 | 3nq/")
        .unlisted();
    topic.board("count-reaches-ten", "FEEN-5 CAPT-4", "A hand may hold more Fu than a side starts with.")
        .among("J*")
        .on("Rd4 pd6 Kh1 ka8 | 9P/")
        .allows("d4d6", "Rd6 | 10P/")
        .unlisted();
}

}  // namespace sanki::authoring
